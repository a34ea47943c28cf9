import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/words';
import { newJob } from '../../jobs/queue';
import { inNameOrder } from '../../tables/name-order';
import { readChangedLines } from '../../workspace/report-files';
import { route } from '../route';
import { dismissJob } from './jobs';

function nameOf([first, ...others]: string[]): string {
  return basename(first) + (others.length ? ` and ${countOf(others.length, 'other file')}` : '');
}

export const imports = {
  start: route.imports.start.handler(({ input, context }) => {
    const paths = inNameOrder(input.paths);
    return context.queue.add({ ...newJob(nameOf(paths)), kind: 'import', ...input, paths });
  }),

  preview: route.imports.preview.handler(async ({ input, context }) => {
    const { error } = await context.queue.ended(input.id);
    return error === null ? context.imports.preview(input.id) : { report: null, refusal: error, table: null };
  }),

  changedLines: route.imports.changedLines.handler(({ input, context: { imports } }) =>
    readChangedLines(imports.folderOf(input.id), imports.report(input.id), input),
  ),

  store: route.imports.store.handler(async ({ input, context }) => {
    await context.queue.ended(input.id);
    const dataset = await context.imports.store(input.id, input.name);
    await dismissJob(context, input.id);
    return dataset;
  }),

  discard: route.imports.discard.handler(async ({ input, context }) => {
    if (context.queue.get(input.id).kind !== 'import') throw new Refusal('That job is not an import.');
    await context.queue.cancel(input.id);
    await dismissJob(context, input.id);
  }),
};
