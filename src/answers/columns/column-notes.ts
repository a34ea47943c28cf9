// The notes and refusals about a table's columns. Every column that is not read is named.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { type HeadedTable, headingOf } from '../headed-table';
import { valuesIn } from './cell-shapes';

const MOST_LISTED = 200;

/** The user must say what the columns hold. The app then shows its column mapper, and a command names its flags. */
export class UnclearColumns extends Refusal {
  /** `columns` are the unclear ones, or empty if the whole header is unclear. */
  constructor(
    message: string,
    readonly columns: number[] = [],
  ) {
    super(message);
  }
}

function listOf(table: HeadedTable, columns: number[], shown = MOST_LISTED): string {
  const headings = columns.map((column) => headingOf(table, column));
  return someOf(headings, shown);
}

export function missingColumn(table: HeadedTable, role: string): UnclearColumns {
  const headings = listOf(table, [...table.header.cells.keys()], 12);
  return new UnclearColumns(
    `No column of ${table.name} was recognised as the ${role}. Its header, on line ${table.header.line}, has ${headings}. Choose the columns.`,
  );
}

export function unclearColumns(table: HeadedTable, columns: number[]): UnclearColumns {
  const subject = `${listOf(table, columns, 12)} in ${table.name}`;
  const verb = columns.length === 1 ? 'is' : 'are';
  return new UnclearColumns(
    `Nothing shows what ${subject} ${verb} for: the student, answers, or neither. Choose the columns.`,
    columns,
  );
}

/** Names the filled columns of an LMS's export that are not among the `known` ones. */
export function notesOnOtherColumns(table: HeadedTable, known: number[]): string[] {
  const others = [...table.header.cells.keys()].filter(
    (column) => !known.includes(column) && valuesIn(table.rows, column).length > 0,
  );
  return others.length > 0 ? [`Not read as questions in ${table.name}: ${listOf(table, others)}.`] : [];
}

/** `uses` gives the columns for each purpose, and `questions` those that are a question each. */
export function notesOnColumns(
  table: HeadedTable,
  uses: Record<string, number | number[] | null | undefined>,
  questions: number[] = [],
): string[] {
  const purposes = Object.entries(uses)
    .map(([purpose, columns]) => ({ purpose, columns: [columns ?? []].flat().toSorted((a, b) => a - b) }))
    .filter(({ columns }) => columns.length > 0);
  const taken = new Set([...questions, ...purposes.flatMap(({ columns }) => columns)]);
  const unread = [...table.header.cells.keys()].filter(
    (column) =>
      !taken.has(column) &&
      (table.header.cells[column].trim() || table.rows.some(({ cells }) => cells[column]?.trim())),
  );
  const sources = purposes.map(({ purpose, columns }) => `${purpose} from ${listOf(table, columns)}`);
  const unreadAs = questions.length > 0 ? 'Not read as questions' : 'Not read';
  return [
    ...(sources.length > 0 ? [`Columns of ${table.name}: ${sources.join('; ')}.`] : []),
    ...(unread.length > 0 ? [`${unreadAs} in ${table.name}: ${listOf(table, unread)}.`] : []),
  ];
}
