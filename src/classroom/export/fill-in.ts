import { englishHeaderOf } from '../../answers/english-headings';
import type { Attempt } from '../../answers/format';
import { canvasGradebook } from '../../answers/layouts/canvas/gradebook';
import { moodleWorksheet } from '../../answers/layouts/moodle/worksheet';
import { bestIdentifier } from '../../answers/students/identifiers';
import { Refusal } from '../../common/refusal';
import { columnKey } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { canvasDestination } from './canvas-destination';
import { type Destination, readPoints, writePoints } from './destination';
import type { EditableCsv } from './editable-csv';
import { isOutside, matchRows, type RowMatch } from './match-rows';
import { isCapped } from './moodle-cap';
import { moodleDestination } from './moodle-destination';
import { fillFeedback } from './moodle-feedback';
import { policyNotes } from './policy-notes';
import { bonusMaximumOf, expectedIn, inChosenSection, isWholeQuiz, maximaOf, resultsOf, scaledTotal } from './results';
import type { GradebookOptions, GradebookPreview, GradebookRow, MarkBook, PointsSource, RowOutcome } from './types';

/** A Moodle worksheet is for one question if most of what is written in it answers that one. */
function likelySource({ assignment: { questions, answers } }: MarkBook, rows: Attempt[]): PointsSource {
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

/** What Canvas reads as excused. Moodle's files have no such thing. */
const EXCUSED_IN_CANVAS = 'EX';

/** What becomes of a row, with the text to write if it is filled. */
function decideRow(
  destination: Destination,
  row: Row,
  { result }: RowMatch,
  options: GradebookOptions,
  points: number | null,
): [RowOutcome, string?] {
  if (!result) return [result === null ? 'unknown' : 'doubtful'];
  const reasonToKeep = destination.reasonToKeep(row, points);
  if (reasonToKeep) return [reasonToKeep];
  const before = cellAt(row.cells, destination.markColumn).trim();
  const fill = (text: string): [RowOutcome, string?] =>
    options.keepExisting && before !== '' ? ['kept'] : ['filled', text];
  if (result.standing === 'excused' && destination.system === 'Canvas') return fill(EXCUSED_IN_CANVAS);
  if (points === null) return [result.standing as RowOutcome];
  const after =
    destination.scale.length > 0
      ? scaleWord(destination.scale, points, options.scaleFrom)
      : writePoints(points, destination.numberExample);
  if (after === undefined) return ['no-scale-word'];
  if (before === after || (destination.scale.length === 0 && readPoints(before) === points)) return ['same'];
  return fill(after);
}

/** One question's points must not go into the quiz's own column, where they would be taken for the total. */
function refusePartAsTotal(book: MarkBook, destination: Destination, source: PointsSource): void {
  if (isWholeQuiz(book, source) || !destination.hasAssignmentName) return;
  throw new Refusal(
    `That column is for the whole of "${book.assignment.name}", and one question's points would stand as its total. Send the total, or choose or add another column.`,
  );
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
  const english = englishHeaderOf(header.cells, body);
  const table = { name: csv.name, header: { ...header, cells: english }, rows: body, sheets: [], notes: [] };
  const isCanvas = canvasGradebook.recognises(english);
  if (!isCanvas && !moodleWorksheet.recognises(english)) throw notFillable(csv);
  const worksheet = isCanvas ? null : moodleDestination(table, header.cells, options.outOf);

  const source = options.source ?? likelySource(book, worksheet?.students ?? []);
  if (source !== 'total' && !book.assignment.questions.some(({ id }) => id === source)) {
    throw new Refusal(`That question is no longer in "${book.assignment.name}".`);
  }
  const isTotal = isWholeQuiz(book, source);
  const everyone = resultsOf(book, isTotal ? 'total' : source);
  const results = inChosenSection(book, everyone);
  const ourMaxima = maximaOf(results);
  const [highest = 0] = ourMaxima;
  const destination =
    worksheet ?? canvasDestination(csv, table, { ...options, name: book.assignment.name, maximum: highest });

  const hasScale = destination.scale.length > 0;
  const lacksMaximum = destination.markColumn !== null && !hasScale && readPoints(destination.maximum) === null;
  const theirMaximum = lacksMaximum ? (options.outOf ?? null) : readPoints(destination.maximum);
  const maximaDiffer = !hasScale && theirMaximum !== null && ourMaxima.some((maximum) => maximum !== theirMaximum);
  // A column whose maximum is the question's own is meant for that question, whatever its name.
  if (theirMaximum !== highest) refusePartAsTotal(book, destination, source);
  let waitsFor: GradebookPreview['waitsFor'] = null;
  if (destination.markColumn === null) waitsFor = 'column';
  else if (ourMaxima.length === 0) waitsFor = 'left-out';
  else if (lacksMaximum && theirMaximum === null) waitsFor = 'maximum';
  else if (maximaDiffer && options.rescale === undefined) waitsFor = 'maxima';
  // A scale's thresholds are given out of the highest maximum.
  const outOf = hasScale ? highest : options.rescale ? theirMaximum : null;

  // Among the whole class, or a row of another section could be taken for a namesake in this one.
  const matches = matchRows(destination.students, everyone, options.matches);
  const chosenIds = new Set(results.map(({ student }) => student.id));
  const byLine = new Map(body.map((row) => [row.line, row]));
  const rows = (waitsFor ? [] : destination.students).map(({ line, identity }, place): GradebookRow => {
    const row = byLine.get(line) as Row;
    const { result, doubt } = matches[place];
    const before = cellAt(row.cells, destination.markColumn);
    const points = result ? scaledTotal(result, outOf) : null;
    const isAtCap = result && !isCanvas && !hasScale && isCapped(result, outOf, theirMaximum);
    const isElsewhere = isOutside(matches[place], chosenIds);
    const [outcome, after]: [RowOutcome, string?] = isElsewhere
      ? [book.studentIds ? 'not-chosen' : 'other-section']
      : decideRow(destination, row, matches[place], options, isAtCap ? theirMaximum : points);
    if (after !== undefined) csv.set(row, destination.markColumn as number, after);
    const hasOurMark = result && (outcome === 'filled' || outcome === 'same');
    const sendsComments = hasOurMark && options.comments !== 'none' && destination.feedbackColumn !== null;
    return {
      line,
      name: identity.name,
      identifier: bestIdentifier({ ...identity, name: '' }),
      student: result ? { id: result.student.id, name: result.name } : null,
      doubt: isElsewhere && !result ? null : doubt,
      outcome,
      mark: { before, after: after ?? before },
      ...(isAtCap && hasOurMark && { cappedFrom: points as number }),
      feedback: sendsComments
        ? fillFeedback(csv, row, destination.feedbackColumn as number, result, options.comments === 'replace')
        : null,
    };
  });

  const { system, columns, column, scale, uploadNote } = destination;
  const otherEncoding = `This file is in ${csv.encoding}, and stays so. ${system} expects UTF-8, so check the names when you upload it.`;
  const notes = csv.encoding === 'utf-8' ? [] : [otherEncoding];
  notes.push(...policyNotes(book, { system, rows, theirMaximum }, isTotal));
  const matched = new Set(matches.map(({ result }) => result));
  const expected = new Set(expectedIn(book, everyone));
  const candidates = new Set(rows.flatMap(({ doubt }) => doubt?.candidates ?? []));
  const missing = everyone
    .filter((result) => expected.has(result) || candidates.has(result.student.id))
    .filter((result) => !matched.has(result))
    .map(({ student, name }) => ({ id: student.id, name }));
  const takesComments = destination.feedbackColumn !== null;
  return {
    system,
    columns,
    waitsFor,
    column,
    source,
    ourMaxima,
    bonusMaximum: bonusMaximumOf(results),
    theirMaximum,
    lacksMaximum,
    maximaDiffer,
    scale,
    takesComments,
    rows,
    missing,
    notes,
    uploadNote,
  };
}
