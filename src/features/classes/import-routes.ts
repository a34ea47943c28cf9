import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { displayNames } from '../../answers/students/roster';
import type { AnswerStatus } from '../../answers/types';
import { summariseSections } from '../../classroom/merge/summarise-sections';
import { checkSheet } from '../../classroom/merge/sheet-maxima';
import { type Call, endOf, inWorker } from '../../jobs/services';
import { tasksIn } from '../../jobs/task';
import { questionKind } from '../../questions';
import { id, index, name, path, paths, points, target } from '../inputs';
import { page } from '../paging';
import { route } from '../route';
import { classImportsIn } from './import-store';
import { pendingImportsIn } from './pending-imports';
import { classesIn } from './store';
import type { ParsedImport } from './tasks';
import type { StoredTarget } from './write-merge';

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

const fileOptions = z
  .strictObject({ layout, encoding: z.string(), sheet: z.string() })
  .extend({ cells: z.enum(['answers', 'points']), maxima: z.record(z.string(), points) })
  .partial();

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
    kinds: byNumber(questionKind),
    scores: byNumber(z.boolean()),
    reuse: byNumber(z.boolean()),
  })
  .optional();

type ReadRequest = z.infer<typeof readRequest>;
type OpenedImport = Omit<ParsedImport, 'submissions'> & { importId: string };

async function parseFiles(call: Call, { pasted, ...request }: ReadRequest): Promise<ParsedImport> {
  if (pasted === undefined) return inWorker(call, tasks.read, request);
  const folder = await mkdtemp(join(call.context.workspace.temporaryFolder(), 'pasted-'));
  try {
    const path = join(folder, 'Pasted table');
    // The byte order mark saves the encoding from being guessed.
    await writeFile(path, pasted.replace(/^\uFEFF?/, '\uFEFF'));
    return await inWorker(call, tasks.read, { ...request, paths: [path, ...request.paths] });
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Kept out of the route, whose variables would hold on to the answers for as long as the call is open. */
async function openImport(call: Call, request: ReadRequest): Promise<OpenedImport> {
  const pending = pendingImportsIn(call.context.workspace);
  const importId = pending.begin(call.signal);
  const { submissions, ...parsed } = await parseFiles(call, request);
  if (submissions) pending.keep(importId, submissions);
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

  /** A page of the files' students, each with an answer to every question. For work on paper, that is its points. */
  rows: route.input(z.strictObject({ importId: id, ...page(50) })).handler(({ input, context }) => {
    const { students, questions, answers } = pendingImportsIn(context.workspace).get(input.importId);
    const names = displayNames(students);
    const rows = students
      .slice(input.offset, input.offset + input.limit)
      .map(({ email, login, number, section }, row) => {
        const name = names[input.offset + row];
        const identifier = [email, login, number].find((text) => text && text !== name);
        return {
          name,
          identifier,
          section,
          answers: questions.map(() => ({ status: 'absent' as AnswerStatus, text: '' })),
        };
      });
    for (const { student, question, status, text, lmsPoints } of answers) {
      const row = rows[student - input.offset];
      if (row) row.answers[question] = { status, text: status === 'paper' ? String(lmsPoints ?? '') : text };
    }
    return rows;
  }),

  /** What `store` would do. Without a `target` it looks for the right one, starting from `near`. */
  preview: route
    .input(z.strictObject({ importId: id, near: target.optional(), target: target.optional(), choices }))
    .handler(({ input: { importId, choices, ...input }, context: { workspace } }) => {
      const submissions = pendingImportsIn(workspace).get(importId);
      const imports = classImportsIn(workspace);
      const target = input.target ?? imports.suggest(submissions, input.near);
      if (target.assignmentId) target.classId ??= classesIn(workspace).assignment(target.assignmentId).classId;
      const destination = imports.destination(target);
      // The answers to write stay behind: the window is sent only those that have changed.
      const { students, questions, changes, added, unchanged, marksKept } = imports.plan(
        submissions,
        { ...target, choices },
        destination,
      );
      const sections = summariseSections(destination, students, submissions);
      const incomingNames = displayNames(submissions.students);
      const knownNames = displayNames(destination.students);
      return {
        ...imports.names(submissions, target),
        importId,
        target,
        files: submissions.files,
        notes: submissions.notes,
        sheet: checkSheet(destination, submissions, questions),
        hasAnswers: submissions.answers.length > 0,
        students: students.map(({ id, doubt }, position) => {
          const { email, login, number, canvasId } = submissions.students[position];
          return { id, doubt, name: incomingNames[position], identifier: email || login || number || canvasId };
        }),
        sections,
        knownNames: Object.fromEntries(destination.students.map(({ id }, position) => [id, knownNames[position]])),
        questions: questions.map(({ quiz: { answers, ...quiz }, ...question }, position) => ({
          ...question,
          counts: { ...question.counts, absent: Math.max(0, question.counts.absent - sections.notSitting.students) },
          quiz,
          /** The files lack a stored question of a group that none of their students drew. */
          inFiles: submissions.questions.at(position),
          bringsPoints: answers.some(({ points }) => points !== null),
        })),
        changes,
        added,
        unchanged,
        marksKept,
      };
    }),

  /** An import can be stored once. One that is refused stays open. */
  store: route
    .input(target.extend({ importId: id, choices, className: name.optional(), assignmentName: name.optional() }))
    .handler(({ input: { importId, ...request }, context: { workspace } }) => {
      const pending = pendingImportsIn(workspace);
      // The import is looked up after the backup, since a student may be deleted while that waits its turn.
      function store(): StoredTarget {
        const stored = classImportsIn(workspace).store(pending.get(importId), request);
        pending.drop(importId);
        return stored;
      }
      if (!request.assignmentId) return store();
      // An import into an assignment could replace answers and marks. The window may close during its backup.
      const release = pending.hold(importId);
      return workspace.backups.before('import', store).finally(release);
    }),
};
