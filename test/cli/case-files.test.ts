// Every case file, read by the app's API and by the commands. Both run in this process, since the files are many.
import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { beforeEach, expect, test, vi } from 'vitest';
import { holdsClassWork } from '../../src/answers/file-kind';
import { distinctIdentifiers } from '../../src/answers/students/roster';
import { convertCommand } from '../../src/cli/convert';
import { gradeCommand } from '../../src/cli/grade';
import { Refusal } from '../../src/common/refusal';
import { classesIn } from '../../src/features/classes/store';
import { readStoredLog } from '../../src/features/datasets/log-files';
import { datasetsIn } from '../../src/features/datasets/store';
import { loadTasks } from '../../src/features/load-tasks';
import { performTask } from '../../src/jobs/perform-task';
import type { SpawnWorker } from '../../src/jobs/worker-messages';
import { unescapeFormula } from '../../src/tables/write-csv';
import { exportLog } from '../../src/tracing/import/export-log';
import { openImport, startApi } from '../support/api';
import { csvRows, csvText } from '../support/tables';
import { fileWith, lines } from '../tracing/import/helpers';

const printed = vi.hoisted((): string[] => []);
vi.mock('../../src/cli/output/standard-output', async () => {
  const { Writable } = await import('node:stream');
  const write = (chunk: Buffer, _: string, done: () => void) => (printed.push(chunk.toString()), done());
  return { standardOutput: new Writable({ write }).setMaxListeners(0) };
});

const FIXTURES = resolve('test/fixtures');
const CASE_FILES = ['answers', 'logs', 'quiz', 'reading']
  .flatMap((folder) => readdirSync(join(FIXTURES, folder)).map((name) => `${folder}/${name}`))
  .filter((file) => !file.endsWith('.epub'))
  .concat('gaming.csv');

/** Both refuse these, or ask for their columns, in the same words. */
const REFUSED = ['answers/unclosed-quote.csv', 'reading/score5.csv', 'gaming.csv'];
/** The app stores their students or questions. A command has nothing to print. */
const WITHOUT_ANSWERS = [
  'answers/canvas-gradebook.csv',
  'answers/questions.csv',
  'answers/roster.csv',
  'quiz/energy-questions.csv',
  'quiz/mixed-canvas-gradebook.csv',
  'reading/utf8-one-accent-gradebook.csv',
];
/** A row for each answer, and no students. The app and `convert` make some up, and `grade` prints the rows as they are. */
const WITHOUT_STUDENTS = ['quiz/closed-answers.csv', 'quiz/key-points.csv'];
const POINTS = 'quiz/paper-marks.csv';
const OTHERS = CASE_FILES.filter(
  (file) => ![POINTS, ...REFUSED, ...WITHOUT_ANSWERS, ...WITHOUT_STUDENTS].includes(file),
);

const spawnHere: SpawnWorker = ({ onReply, onExit }) => ({
  send: (request) => void performTask(loadTasks, request, (reply) => onReply(structuredClone(reply))),
  kill: () => onExit('was killed'),
});

/** The rows that a command prints below its header, or its refusal. */
async function run(command: Command, ...args: string[]) {
  try {
    await command.parseAsync(args, { from: 'user' });
    return { rows: csvRows(printed.splice(0).join('')).slice(1) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { refusal: error.message };
  }
}

const convert = (path: string) => run(convertCommand, path, '--no-escape-formulas');

/** The student, question, answer and status that `grade` prints, given a reference for each of these questions. */
async function grade(path: string, labels: string[]) {
  const questions = fileWith(csvText([['id', 'reference'], ...labels.map((label) => [label, 'Any'])]), 'questions.csv');
  const { rows, refusal } = await run(gradeCommand, path, '--questions', questions, '--grader', 'word-overlap');
  return { rows: rows?.map((cells) => cells.slice(0, 4).map(unescapeFormula)), refusal };
}

/** What the app stores, as the rows that `convert` would print, or its refusal. No doubt is answered. */
async function importIntoApp(path: string) {
  const { api, services } = startApi({ spawn: spawnHere });
  const paths = [path];
  if (!holdsClassWork(await api.classImports.recognise({ paths }))) {
    const { id } = await api.imports.start({ paths });
    const { refusal } = await api.imports.preview({ id });
    if (refusal) return { refusal };
    const dataset = await api.imports.store({ id, name: 'Log' });
    const log = await readStoredLog(datasetsIn(services.workspace).folderOf(dataset.id));
    return { rows: csvRows([...exportLog(log, false, { escapeFormulas: false })].join('')).slice(1) };
  }

  const { importId, refusal, doubts } = await openImport(api, { paths });
  if (refusal) return { refusal };
  const { classId } = await api.classImports.store({ importId });
  const { students, assignments } = classesIn(services.workspace).record(classId);
  const names = new Map(distinctIdentifiers(students).map((name, at) => [students[at].id, name]));
  const labels = new Map(assignments.flatMap(({ questions }) => questions.map(({ id, label }) => [id, label])));
  const rows = assignments
    .flatMap(({ answers }) => answers)
    .map(({ studentId, questionId, text, status }) => [names.get(studentId)!, labels.get(questionId)!, text, status]);
  return { rows, doubts, labels: [...labels.values()] };
}

beforeEach(() => {
  const report = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const notes = vi.spyOn(console, 'error').mockReturnValue();
  return () => [report, notes].forEach((spy) => spy.mockRestore());
});

test.each(OTHERS)('the app stores what the commands print for %s', async (file) => {
  const path = join(FIXTURES, file);
  const { rows = [], labels, doubts, refusal } = await importIntoApp(path);
  const converted = await convert(path);
  expect([refusal, converted.refusal]).toEqual([undefined, undefined]);
  expect(rows).not.toEqual([]);
  if (!labels) return expect(converted.rows).toEqual(rows);

  expect(doubts).toEqual([]);
  // A sheet of points is printed with its points too.
  expect(converted.rows?.map((cells) => cells.slice(0, 4)).sort()).toEqual(rows.sort());
  expect((await grade(path, labels)).rows?.sort()).toEqual(rows);
});

test('convert prints a sheet of points as the app stores it, with its points, and can read that again', async () => {
  const path = join(FIXTURES, POINTS);
  const { rows = [] } = await convert(path);
  expect(rows.map((cells) => cells.slice(0, 4)).sort()).toEqual((await importIntoApp(path)).rows?.sort());
  expect(rows[3]).toEqual(['Ben Adler', 'Q2', '', 'paper', '0', '3']);
  const header = ['student', 'question', 'answer', 'status', 'points', 'max points'];
  expect((await convert(fileWith(csvText([header, ...rows])))).rows).toEqual(rows);
  expect((await run(convertCommand, path, '--cells', 'answers')).rows?.[3]).toEqual([
    'Ben Adler',
    'Q2 (3)',
    '0',
    'answered',
  ]);
  expect((await run(convertCommand, path, '--as', 'answers')).rows?.[3]?.slice(2)).toEqual(['0', 'answered']);
  const bare = fileWith(lines('name,Q1', 'Ann,2'));
  expect((await run(convertCommand, bare, '--cells', 'points')).refusal).toContain('Nothing says what "Q1" is out of');
});

test.each(REFUSED)('the app and convert refuse %s alike', async (file) => {
  const path = join(FIXTURES, file);
  const { refusal } = await importIntoApp(path);
  // A command goes on to name its flags.
  expect((await convert(path)).refusal).toContain(refusal);
  expect(refusal).toBeTruthy();
});

test.each(WITHOUT_ANSWERS)('neither finds an answer in %s', async (file) => {
  const path = join(FIXTURES, file);
  expect((await importIntoApp(path)).rows).toEqual([]);
  expect((await convert(path)).refusal).toContain('There are no answers');
});

test.each(WITHOUT_STUDENTS)('only grade leaves the students of %s unnamed', async (file) => {
  const path = join(FIXTURES, file);
  const { rows = [], labels = [] } = await importIntoApp(path);
  expect((await convert(path)).rows?.sort()).toEqual(rows.sort());
  const handedIn = rows.filter(([, , , status]) => status !== 'absent');
  expect((await grade(path, labels)).rows?.sort()).toEqual(handedIn.map((cells) => cells.with(0, '')).sort());
});

test('where only a name ties two rows, the app asks, and the commands keep both and say so', async () => {
  const path = fileWith(lines('Name,Why does ice float?', 'Ann Lee,It is less dense', 'Ann Lee,It is cold'));
  const { rows = [], labels = [], doubts } = await importIntoApp(path);
  expect(doubts).toMatchObject([{ reason: expect.stringContaining('Only the name ties line 3') }]);
  expect(rows.map(([, , text]) => text)).toEqual(['It is less dense', 'It is cold']);
  for (const read of [() => convert(path), () => grade(path, labels)]) {
    vi.mocked(console.error).mockClear();
    expect((await read()).rows).toEqual(rows);
    expect(console.error).toHaveBeenCalledWith(expect.stringContaining('is kept as a separate student'));
  }
});
