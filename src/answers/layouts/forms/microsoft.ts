import { findColumn, hasColumns } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { amountIn, positionsOf } from '../../cells';
import { guessWideColumns, type WideColumns } from '../../columns/wide-columns';
import type { AnswerFormat } from '../../format';
import type { HeadedTable } from '../../headed-table';
import { type ColumnShapes, EMAIL_ADDRESS, headingsFrom, NUMBER, WHOLE_NUMBER } from '../column-shapes';
import { wideLayout } from '../wide';
import { checkHasStudent, columnsRepeating, readForm, scoreColumns, withoutUnscored } from './scores';

const POINTS = /^points [-–] /i;
const POINTS_OR_FEEDBACK = /^(?:points|feedback) [-–] /i;
/** As in "Puntos: " and "Punkte – ". */
const PREFIX = /^[\p{L}\p{M} ]{1,30}?\s*[-–—:：]\s*/u;
const EMAIL = 3;
const NAME = 4;
const FIRST_OPTIONAL = 5;

const scoresOf = (table: HeadedTable): Map<number, number> => scoreColumns(table, POINTS, POINTS_OR_FEEDBACK);

function columnsOf(table: HeadedTable): WideColumns {
  const header = table.header.cells;
  // "ID" numbers the response, not the student.
  const serial = findColumn(header, 'id');
  const ignored = positionsOf(header, (heading, position) => position === serial || POINTS_OR_FEEDBACK.test(heading));
  return withoutUnscored(table, guessWideColumns(table, { ignored }), scoresOf(table));
}

/** The English headings of a quiz's points and feedback, which come in either order. */
function scoreHeadings(columns: ColumnShapes): [number, string][] {
  return [...columnsRepeating(columns.headings, PREFIX)].flatMap(([at, repeats]) => {
    const points =
      repeats.find((column) => columns.holds(column, NUMBER)) ?? repeats.find((column) => columns.isEmpty(column));
    if (points === undefined || repeats.length > 2) return [];
    const question = columns.headings[at];
    return repeats.map((column): [number, string] => [
      column,
      `${column === points ? 'Points' : 'Feedback'} - ${question}`,
    ]);
  });
}

/** Some question has both a points and a feedback column, which does not happen by chance. */
const isQuiz = (header: string[]): boolean =>
  [...columnsRepeating(header, POINTS_OR_FEEDBACK).values()].some((repeats) => repeats.length > 1);

/** Whether the column after the address holds names. In a table that only resembles a form, it is a question. */
function holdsNames(columns: ColumnShapes): boolean {
  const pairs = new Set(columns.rows.map((cells) => `${cellAt(cells, EMAIL)}\n${cellAt(cells, NAME)}`));
  const addresses = new Set(columns.rows.map((cells) => cellAt(cells, EMAIL)));
  if (columns.translated[NAME] === 'Name') return true;
  const isWord = /^[\p{L}\p{M} ]{1,15}$/u.test(cellAt(columns.headings, NAME));
  return isWord && pairs.size === addresses.size && !columns.holds(NAME, /^[^\p{Lu}\p{Lo}]|[?!]/u);
}

/** The number of the response, two times, the address and the name. A quiz goes on with its total and feedback. */
function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  if (columns.has('start time', 'completion time')) return undefined;
  const isListed = hasColumns(columns.translated, 'start time', 'completion time');
  const hasAddresses = columns.values(EMAIL).some((value) => EMAIL_ADDRESS.test(value));
  // An anonymous form has the word for "anonymous" in place of each address.
  const isAnonymous = columns.distinctCount(EMAIL) === 1 && columns.isEmpty(NAME);
  const hasShape =
    columns.holds(0, WHOLE_NUMBER) &&
    columns.holdsTimes(1) &&
    columns.holdsTimes(2) &&
    ((hasAddresses && holdsNames(columns)) || isAnonymous);
  const scores = scoreHeadings(columns);
  const headings = new Map(scores);
  if (!hasShape) {
    const isScored = isQuiz(columns.headings.map((heading, at) => headings.get(at) ?? heading));
    return isListed || isScored ? headings : undefined;
  }
  // In an unknown language, and with no address, any question may be the one that asks for the name.
  const students = hasAddresses || isListed ? ['Email', 'Name'] : [];
  const totals = scores.length > 0 && scores[0][0] > FIRST_OPTIONAL + 2 ? ['Total points', 'Quiz feedback'] : [];
  for (const [at, heading] of headingsFrom(0, ['ID', 'Start time', 'Completion time', ...students]))
    headings.set(at, heading);
  for (const [at, heading] of headingsFrom(FIRST_OPTIONAL, totals)) headings.set(at, heading);
  // When the response was edited, and when its grade was posted. Both are mostly empty.
  const next = FIRST_OPTIONAL + totals.length;
  for (const at of totals.length > 0 ? [next, next + 1] : [next]) {
    if (headings.has(at + 1) || !(columns.isEmpty(at) || columns.holdsTimes(at))) break;
    headings.set(at, 'Last modified time');
  }
  return headings;
}

/** Blanks addresses such as "anónimo", or all anonymous rows would be one student's. */
function withoutAnonymous(table: HeadedTable): HeadedTable {
  if (findColumn(table.header.cells, 'email') !== EMAIL) return table;
  const rows = table.rows.map((row) =>
    /^[^@]+$/.test(cellAt(row.cells, EMAIL)) ? { ...row, cells: row.cells.with(EMAIL, '') } : row,
  );
  return { ...table, rows };
}

export const microsoftForms: AnswerFormat = {
  title: 'Microsoft Forms',
  recognises: (header) => hasColumns(header, 'start time', 'completion time') || isQuiz(header),
  englishHeadings,
  read(original, chosen) {
    const table = withoutAnonymous(original);
    const columns = chosen ?? columnsOf(table);
    if (!chosen) checkHasStudent(table, columns, 'Microsoft');
    const contents = readForm(table, columns, scoresOf(table));
    // Responses are numbered as they come in, which orders them even if the dates could have the day or the month first.
    const serial = findColumn(table.header.cells, 'id');
    const numbers = new Map(table.rows.map(({ line, cells }) => [line, amountIn(cellAt(cells, serial)) ?? undefined]));
    for (const attempt of contents.attempts) attempt.number = numbers.get(attempt.line);
    return contents;
  },
  layout: (table) => wideLayout(columnsOf(table)),
};
