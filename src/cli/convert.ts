import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import type { CellKind, Submissions } from '../answers/types';
import { Refusal } from '../common/refusal';
import { countOf, someOf } from '../common/wording';
import { csvLines } from '../tables/write-csv';
import { CONTEXT_ROLES } from '../tracing/formats/context-columns';
import { exportLog, needsSteps } from '../tracing/import/export-log';
import { hasContext } from '../tracing/log';
import { CLASS_COLUMN_FLAGS, countStatuses, withFlagAdvice } from './answer-flags';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';
import { standardOutput } from './output/standard-output';

const ANSWER_ROLES = ['question', 'answer', 'answers'];
const LOG_ROLES = ['skill', 'item', 'order', 'correct', ...CONTEXT_ROLES];

type Kind = 'answers' | 'log';
type ConvertFlags = ImportFlags & {
  as?: Kind;
  cells?: CellKind;
  steps?: boolean;
  allColumns?: boolean;
  questions?: string;
  escapeFormulas?: boolean;
};

/** The flags that were given and that only one kind of file takes. */
function flagsFor(kind: Kind, flags: ConvertFlags): string[] {
  const { column = {}, questions, cells, steps, allColumns, passMark, timeUnit, durationUnit } = flags;
  const own =
    kind === 'answers'
      ? { '--questions': questions, '--cells': cells }
      : {
          '--steps': steps,
          '--all-columns': allColumns,
          '--pass-mark': passMark,
          '--time-unit': timeUnit,
          '--duration-unit': durationUnit,
        };
  const roles = (kind === 'answers' ? ANSWER_ROLES : LOG_ROLES).filter((role) => role in column);
  return [
    ...Object.entries(own).flatMap(([flag, value]) => (value === undefined ? [] : flag)),
    ...roles.map((role) => `--column ${role}`),
  ];
}

async function kindOf(paths: string[], flags: ConvertFlags): Promise<Kind> {
  const forAnswers = flagsFor('answers', flags);
  const forLog = flagsFor('log', flags);
  const kind = flags.as ?? (forLog.length > 0 ? 'log' : forAnswers.length > 0 ? 'answers' : undefined);
  if (!kind) {
    const { holdsClassWork, kindOfFiles } = await import('../answers/file-kind');
    return holdsClassWork(await kindOfFiles(paths, flags)) ? 'answers' : 'log';
  }
  if (kind === 'log' && forAnswers.length > 0) throw new Refusal(`Leave out ${someOf(forAnswers)} when reading a log.`);
  if (kind === 'answers' && forLog.length > 0) throw new Refusal(`Leave out ${someOf(forLog)} when reading answers.`);
  return kind;
}

async function convertLog(paths: string[], flags: ConvertFlags): Promise<Iterable<string>> {
  const { log } = await readLog(paths, flags);
  if (!flags.steps && needsSteps(log)) {
    console.error(
      'Importing this output again might merge or sort some rows by their times. Add --steps to prevent that.',
    );
  }
  if (!flags.allColumns && hasContext(log)) {
    console.error(
      'This output has no durations, hints, attempts, groups or unit of time. Add --all-columns for those.',
    );
  }
  return exportLog(log, flags.steps, { escapeFormulas: flags.escapeFormulas, withContext: flags.allColumns });
}

/** For a sheet of points: two more headings, and their cells for each answer. */
async function pointsColumns(submissions: Submissions): Promise<(string | number | null)[][]> {
  const { checkSheet } = await import('../classroom/merge/sheet-maxima');
  const sheet = checkSheet(
    { assignment: null, sources: {} },
    submissions,
    submissions.questions.map(() => ({ place: 'new' })),
  );
  if (!sheet) return [];
  if (sheet.problem) {
    throw new Refusal(`${sheet.problem} A maximum goes in the heading, as in "Q1 (2)", or in a table of questions.`);
  }
  const cells = submissions.answers.map(({ lmsPoints = null, question }) => [lmsPoints, sheet.maxima[question]]);
  return [['points', 'max points'], ...cells];
}

/** The CSV to print. Standard error is told what was read, and what was left out or merged. */
async function convertAnswers(paths: string[], flags: ConvertFlags): Promise<string> {
  // Loaded here, so that converting a log does not wait for every layout.
  const { readSubmissions } = await import('../answers/read-submissions');
  const { answerRows } = await import('../answers/sheet/answer-rows');
  const { encoding, sheet, column: columns = {}, escapeFormulas = true } = flags;
  const saysAnswers = flags.as === 'answers' || 'answers' in columns || 'answer' in columns;
  const cells = flags.cells ?? (saysAnswers ? 'answers' : undefined);
  const submissions = await readSubmissions(paths, {
    encoding,
    sheet,
    questions: flags.questions,
    columns,
    cells,
  }).catch(withFlagAdvice(`${CLASS_COLUMN_FLAGS} If it is a log, add --as log.`));
  const points = await pointsColumns(submissions);
  const rows = answerRows(submissions).map((row) => [row.student, row.questionLabel, row.text, row.status]);

  const { files, traits, students, questions, answers, notes } = submissions;
  const counts = countStatuses(answers, ['answered', 'blank', 'absent']);
  const report = [
    ...files.map(({ name, format }) => `${name}: ${format}.`),
    `Read ${countOf(students.length, 'student')} and ${countOf(questions.length, 'question')}: ${counts}.`,
    ...notes,
    ...(traits.mayBePoints ? ['If they are points that you gave, add --cells points.'] : []),
    ...(traits.isPointsSheet && !flags.cells
      ? ['If the numbers are answers, and not points, add --cells answers.']
      : []),
  ];
  console.error(report.join('\n'));
  const lines = [['student', 'question', 'answer', 'status'], ...rows];
  return csvLines(
    lines.map((line, at) => [...line, ...(points[at] ?? [])]),
    { escapeFormulas },
  );
}

async function convert(paths: string[], flags: ConvertFlags): Promise<void> {
  const output =
    (await kindOf(paths, flags)) === 'log' ? await convertLog(paths, flags) : [await convertAnswers(paths, flags)];
  await pipeline(output, standardOutput, { end: false });
}

export const convertCommand: Command = addImportFlags(
  new Command('convert')
    .description('print what an import of a log, or of answers, would store, as CSV')
    .argument(
      '<files...>',
      "the files or folders of one log, or one assignment's answers with any roster and questions",
    )
    .addOption(new Option('--as <kind>', 'read the files as this, whatever they look like').choices(['answers', 'log']))
    .addOption(new Option('--cells <kind>', "answers: what a plain table's cells hold").choices(['answers', 'points']))
    .option('--questions <file>', 'answers: a table of questions and their references')
    .addOption(new Option('--escape-formulas', 'the default').default(true).hideHelp())
    .option('--no-escape-formulas', 'put no apostrophe before text that a spreadsheet would run as a formula')
    .option('--all-columns', 'log: add the durations, hints, attempts and groups, and the unit of the times')
    .option(
      '--steps',
      "log: add a column that numbers each student's rows, so that no later import merges or sorts them",
    ),
  ANSWER_ROLES,
).action(convert);
