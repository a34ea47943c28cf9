import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { type Call, endOf, inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import type { Workspace } from '../../workspace/workspace';
import { id, index, name, path, paths } from '../inputs';
import { page } from '../paging';
import { route } from '../route';
import { previewMerge, sampleRows } from './import-preview';
import { classImportsIn, type ImportTarget } from './import-store';
import { pendingImportsIn } from './pending-imports';
import { classesIn } from './store';
import type { ClassPreview, OpenedImport } from './types';

const tasks = tasksIn<typeof import('./tasks')>('classes/tasks');

const columns = z
  .strictObject({ name: index, first: index, last: index, login: index, email: index, number: index, canvasId: index })
  .extend({ section: index, time: index, attempt: index })
  .partial();
const layout = z.discriminatedUnion('shape', [
  columns.extend({ shape: z.literal('wide'), questions: z.array(index) }),
  columns.extend({
    shape: z.literal('long'),
    question: index.optional(),
    questionId: index.optional(),
    answer: index,
    reference: index.optional(),
  }),
]);

const fileOptions = z.strictObject({ layout, encoding: z.string(), sheet: z.string() }).partial();

const byNumber = <Value extends z.ZodType>(value: Value): z.ZodOptional<z.ZodRecord<z.ZodString, Value>> =>
  z.record(z.string().regex(/^\d+$/), value).optional();
const readRequest = z.strictObject({
  paths: z.array(path),
  /** A table as text, which is read with the files. */
  pasted: z.string().optional(),
  options: fileOptions.extend({ byFile: z.record(z.string(), fileOptions).optional() }).default({}),
  /** Settles the `doubts` of an earlier call. */
  sameness: byNumber(z.union([index, z.literal('new')])),
});
const choices = z
  .strictObject({
    students: byNumber(z.union([index, z.literal('new')])),
    questions: byNumber(z.union([index, z.enum(['new', 'left-out'])])),
    replace: byNumber(z.boolean()),
    overwrite: byNumber(z.boolean()),
  })
  .optional();
const target = z.strictObject({ classId: id.optional(), assignmentId: id.optional() });

/** Gives `use` the path of a file that holds the text, and deletes the file afterwards. */
async function withPastedFile<Result>(
  workspace: Workspace,
  pasted: string,
  use: (path: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(workspace.temporaryFolder(), 'pasted-'));
  try {
    const path = join(folder, 'Pasted table');
    // The byte order mark saves the encoding from being guessed.
    await writeFile(path, pasted.replace(/^\uFEFF?/, '\uFEFF'));
    return await use(path);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Kept out of the route, whose variables would hold on to the answers for as long as the call is open. */
async function openImport(call: Call, { pasted, ...request }: z.infer<typeof readRequest>): Promise<OpenedImport> {
  const { workspace } = call.context;
  const importId = pendingImportsIn(workspace).begin(call.signal);
  const { submissions, ...parsed } = await (pasted === undefined
    ? inWorker(call, tasks.read, request)
    : withPastedFile(workspace, pasted, (path) =>
        inWorker(call, tasks.read, { ...request, paths: [path, ...request.paths] }),
      ));
  if (submissions) pendingImportsIn(workspace).keep(importId, submissions);
  return { ...parsed, importId };
}

export const classImportRoutes = {
  /** Which import the files belong in. */
  recognise: route.input(z.strictObject({ paths })).handler((call) => inWorker(call, tasks.recognise, call.input)),

  /** Yields once and stays open. The import is dropped when the caller aborts the call or its connection closes. */
  read: route.input(readRequest).handler(async function* (call) {
    yield await openImport(call, call.input);
    const end = endOf(call);
    if (!end.aborted) await once(end, 'abort');
  }),

  rows: route
    .input(z.strictObject({ importId: id, ...page(50) }))
    .handler(({ input: { importId, offset, limit }, context }) =>
      sampleRows(pendingImportsIn(context.workspace).get(importId), offset, limit),
    ),

  /** What `store` would do. Without a `target` it looks for the right one, starting from `near`. */
  preview: route
    .input(z.strictObject({ importId: id, near: target.optional(), target: target.optional(), choices }))
    .handler(({ input: { importId, choices, ...input }, context: { workspace } }): ClassPreview => {
      const submissions = pendingImportsIn(workspace).get(importId);
      const imports = classImportsIn(workspace);
      const target = input.target ?? imports.suggest(submissions, input.near);
      if (target.assignmentId) target.classId ??= classesIn(workspace).assignment(target.assignmentId).classId;
      const preview = previewMerge(imports.destination(target), submissions, choices);
      return { ...preview, ...imports.names(submissions, target), importId, target };
    }),

  /** An import can be stored once. One that is refused stays open. */
  store: route
    .input(target.extend({ importId: id, choices, className: name.optional(), assignmentName: name.optional() }))
    .handler(({ input: { importId, ...request }, context: { workspace } }) => {
      const pending = pendingImportsIn(workspace);
      // The import is looked up after the backup, since a student may be deleted while that waits its turn.
      function store(): ImportTarget & { classId: string } {
        const stored = classImportsIn(workspace).store(pending.get(importId), request);
        pending.drop(importId);
        return stored;
      }
      // An import into an assignment could replace answers and marks.
      return request.assignmentId ? workspace.backups.before('import', store) : store();
    }),
};
