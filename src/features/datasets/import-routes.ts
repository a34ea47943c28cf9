import { basename } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { newJob } from '../../jobs/queue';
import { corrections } from '../../studies/recipe';
import { inNameOrder } from '../../tables/name-order';
import { COLUMN_ROLES } from '../../tracing/formats/read-columns';
import type { ImportOptions } from '../../tracing/import/types';
import { byId, column, id, index, name, paths } from '../inputs';
import { page } from '../paging';
import { route } from '../route';
import { logImportsIn } from './import-job';
import { readChangedLines } from './report-files';
import type { ImportJob, ImportPreview } from './types';

/** `change` is a position in the report's `changes`. */
export const changedLines = z.strictObject({ id, change: index, ...page(100_000) });

const importOptions = z.strictObject({
  columns: z.partialRecord(z.enum(COLUMN_ROLES), column).optional(),
  ...corrections.pick({
    encoding: true,
    sheet: true,
    dateOrder: true,
    passMark: true,
    timeUnit: true,
    durationUnit: true,
  }).shape,
} satisfies Record<keyof ImportOptions, z.ZodType>);

function nameOf([first, ...others]: string[]): string {
  return basename(first) + (others.length ? ` and ${countOf(others.length, 'other file')}` : '');
}

export const logImportRoutes = {
  start: route.input(z.strictObject({ paths, options: importOptions.default({}) })).handler(({ input, context }) => {
    const paths = inNameOrder(input.paths);
    return context.queue.add<ImportJob>({ ...newJob(nameOf(paths)), kind: 'import', ...input, paths });
  }),

  /** Waits for the job to end. */
  preview: route.input(byId).handler(async ({ input, context }): Promise<ImportPreview> => {
    const { error } = await context.queue.ended(input.id);
    return error === null
      ? logImportsIn(context.workspace).preview(input.id)
      : { report: null, refusal: error, table: null };
  }),

  changedLines: route
    .input(changedLines)
    .handler(({ input, context: { workspace } }) =>
      readChangedLines(logImportsIn(workspace).folderOf(input.id), logImportsIn(workspace).report(input.id), input),
    ),

  /** Ends the import: its job leaves the list. */
  store: route.input(z.strictObject({ id, name })).handler(async ({ input, context }) => {
    await context.queue.ended(input.id);
    const dataset = await logImportsIn(context.workspace).store(input.id, input.name);
    await context.queue.dismiss(input.id);
    return dataset;
  }),

  /** Also stops an import that is still reading. */
  discard: route.input(byId).handler(async ({ input, context }) => {
    if (context.queue.get(input.id).kind !== 'import') throw new Refusal('That job is not an import.');
    await context.queue.cancel(input.id);
    await context.queue.dismiss(input.id);
  }),
};
