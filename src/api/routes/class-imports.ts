import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { planMerge } from '../../classroom/merge/plan-merge';
import { displayNames } from '../../answers/students/roster';
import { callOnce, Worker } from '../../jobs/worker';
import type { ClassReading } from '../contracts/class-imports';
import { route } from '../route';

const either = (closing: AbortSignal, signal?: AbortSignal): AbortSignal =>
  signal ? AbortSignal.any([closing, signal]) : closing;

export const classImports = {
  recognise: route.classImports.recognise.handler(({ input, context: { spawnWorker, closing }, signal }) =>
    callOnce(new Worker(spawnWorker, 'import'), 'recogniseClassFiles', input, either(closing, signal)),
  ),

  read: route.classImports.read.handler(async ({ input, context: { workspace, spawnWorker, closing }, signal }) => {
    const read = (paths: string[]): Promise<ClassReading> =>
      callOnce(
        new Worker(spawnWorker, 'import'),
        'readClassFiles',
        { paths, options: input.options, sameness: input.sameness },
        either(closing, signal),
      );
    if (input.pasted === undefined) return read(input.paths);
    const folder = await mkdtemp(join(workspace.temporaryFolder(), 'pasted-'));
    try {
      const path = join(folder, 'Pasted table');
      // The byte order mark saves the encoding from being guessed.
      await writeFile(path, input.pasted.replace(/^\uFEFF?/, '\uFEFF'));
      return await read([path, ...input.paths]);
    } finally {
      await rm(folder, { recursive: true, force: true });
    }
  }),

  preview: route.classImports.preview.handler(({ input: { submissions, choices, ...input }, context }) => {
    const { classes, classImports: imports } = context.workspace;
    const target = input.target ?? imports.suggest(submissions, input.near);
    if (target.assignmentId) target.classId ??= classes.assignment(target.assignmentId).classId;
    const destination = imports.destination(target);
    const names = displayNames(destination.students);
    return {
      ...planMerge(destination, submissions, choices),
      ...imports.names(submissions, target),
      target,
      incomingNames: displayNames(submissions.students),
      knownNames: Object.fromEntries(destination.students.map(({ id }, place) => [id, names[place]])),
    };
  }),

  store: route.classImports.store.handler(({ input: { submissions, ...request }, context }) =>
    context.workspace.classImports.store(submissions, request),
  ),
};
