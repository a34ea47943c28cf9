import { Refusal } from '../../common/refusal';
import { columnKey } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import type { Attempt } from '../../answers/format';
import { canvasGradebook } from '../../answers/layouts/canvas-gradebook';
import { moodleWorksheet } from '../../answers/layouts/moodle-worksheet';
import { bestIdentifier } from '../../answers/students/identifiers';
import { canvasDestination } from './canvas-destination';
import { type Destination, readPoints, writePoints } from './destination';
import type { EditableCsv } from './editable-csv';

import { matchRows, type RowMatch } from './match-rows';
import { moodleDestination } from './moodle-destination';
import { fillFeedback } from './moodle-feedback';
import { maximumOf, resultsOf } from './results';
import type { GradebookOptions, GradebookPreview, GradebookRow, MarkBook, RowOutcome } from './types';

/** A Moodle worksheet is for one question if most of what is written in it answers that one. */
function likelySource({ assignment: { questions, answers } }: MarkBook, rows: Attempt[]): number | 'total' {
  const written = rows.map(({ answers }) => columnKey(answers.get(0) ?? '')).filter(Boolean);
  const fitting = questions.filter(({ id }) => {
    const ours = new Set(answers.filter(({ questionId }) => questionId === id).map(({ text }) => columnKey(text)));
    return written.filter((text) => ours.has(text)).length > written.length / 2;
  });
  return fitting.length === 1 ? fitting[0].id : 'total';
}

/** The highest word that the points earn. */
const scaleWord = (scale: string[], points: number, from: Record<string, number> = {}): string | undefined =>
  scale
    .filter((word) => Object.hasOwn(from, word) && points >= from[word])
    .sort((a, b) => from[a] - from[b])
    .at(-1);

/** @param factor Brings our points to the file's maximum. */
function decide(
  to: Destination,
  row: Row,
  { result }: RowMatch,
  options: GradebookOptions,
  factor: number,
): [RowOutcome, string?] {
  if (!result) return [result === null ? 'unknown' : 'doubtful'];
  const { total, standing } = result;
  const points = total === null || factor === 1 ? total : Math.round(total * factor * 100) / 100;
  const barrier = to.barrier(row, points);
  if (barrier || points === null) return [barrier ?? (standing as RowOutcome)];
  const before = cellAt(row.cells, to.markColumn).trim();
  const after = to.scale.length > 0 ? scaleWord(to.scale, points, options.scaleFrom) : writePoints(points, to.example);
  if (after === undefined) return ['no-scale-word'];
  if (before === after || (to.scale.length === 0 && readPoints(before) === points)) return ['same'];
  return options.keepExisting && before !== '' ? ['kept'] : ['filled', after];
}

function notFillable({ name, rows }: EditableCsv): Refusal {
  if (rows.length === 0) return new Refusal(`${name} is empty. Download it again.`);
  const header = rows.find(({ cells }) => canvasGradebook.recognises(cells) || moodleWorksheet.recognises(cells));
  return new Refusal(
    header
      ? `The header of ${name} is on line ${header.line}, but Canvas and Moodle need it first. Remove the lines above it, or download the file again.`
      : `${name} is neither a Canvas gradebook nor a Moodle grading worksheet. Choose the CSV file as it was downloaded.`,
  );
}

/** Writes the marks into a Canvas gradebook or a Moodle worksheet, and lists what became of each student's row. */
export function fillIn(csv: EditableCsv, book: MarkBook, options: GradebookOptions): GradebookPreview {
  const [header = { line: 1, cells: [] }, ...body] = csv.rows;
  const table = { name: csv.name, header, rows: body, sheets: [], notes: [] };
  const isCanvas = canvasGradebook.recognises(header.cells);
  const worksheet = isCanvas ? null : moodleDestination(table);
  if (!isCanvas && !worksheet) throw notFillable(csv);

  const source = options.source ?? likelySource(book, worksheet?.students ?? []);
  const questions = book.assignment.questions.filter(({ id }) => source === 'total' || id === source);
  if (questions.length === 0) throw new Refusal(`That question is no longer in "${book.assignment.name}".`);
  const ourMaximum = maximumOf(questions);
  const to =
    worksheet ?? canvasDestination(csv, table, { ...options, name: book.assignment.name, maximum: ourMaximum });
  const theirMaximum = readPoints(to.maximum);
  const factor = options.rescale && theirMaximum && ourMaximum ? theirMaximum / ourMaximum : 1;

  const results = resultsOf(book, questions);
  const matches = matchRows(to.students, results, options.matches);
  const byLine = new Map(body.map((row) => [row.line, row]));
  const rows = to.students.flatMap(({ line, identity }, place): GradebookRow[] => {
    if (to.markColumn === null) return [];
    const row = byLine.get(line) as Row;
    const { result, doubt } = matches[place];
    const before = cellAt(row.cells, to.markColumn);
    const [outcome, after] = decide(to, row, matches[place], options, factor);
    if (after !== undefined) csv.set(row, to.markColumn, after);
    const hasOurMark = result && (outcome === 'filled' || outcome === 'same');
    const sendsComments = hasOurMark && options.comments !== 'none' && to.feedbackColumn !== null;
    return [
      {
        line,
        name: identity.name,
        identifier: bestIdentifier({ ...identity, name: '' }),
        student: result ? { id: result.student.id, name: result.name } : null,
        doubt,
        outcome,
        mark: { before, after: after ?? before },
        feedback: sendsComments
          ? fillFeedback(csv, row, to.feedbackColumn as number, result, options.comments === 'replace')
          : null,
      },
    ];
  });

  const { system, columns, column, scale, notes } = to;
  if (csv.encoding !== 'UTF-8') {
    notes.push(
      `This file is in ${csv.encoding}, and stays so. ${system} expects UTF-8, so check the names when you upload it.`,
    );
  }
  const matched = new Set(matches.map(({ result }) => result));
  const missing = results
    .filter((result) => !matched.has(result))
    .map(({ student, name }) => ({ id: student.id, name }));
  const takesComments = to.feedbackColumn !== null;
  return { system, columns, column, source, ourMaximum, theirMaximum, scale, takesComments, rows, missing, notes };
}
