import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/words';
import { columnKey, findColumn, hasColumns, namedColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { unescapeFormula } from '../../tables/write-csv';
import type { AnswerRecord } from './answer-record';
import { textKey } from '../cells';
import { checkWidths, type HeadedTable, readHeadedTable } from '../headed-table';
import { distinctReferences, referenceColumns } from '../questions/references';
import type { AnswerRole, AnswerSheetOptions } from './types';

/** Best first. Students go by id, since two can share a name. */
export const COLUMN_NAMES = {
  student: ['student id', 'student', 'user id', 'username', 'user', 'login', 'pupil', 'email', 'student name', 'name'],
  questionId: ['question id', 'qid', 'question number', 'question no', 'item id'],
  question: ['question', 'question text', 'prompt', 'item'],
  answer: ['student answer', 'student response', 'provided answer', 'answer', 'answer text', 'response', 'answers'],
  domain: ['domain', 'module', 'subject'],
};
export const ATTEMPT_NAMES = ['attempt', 'attempt number', 'attempt no', 'try'];

export interface AnswerTable extends HeadedTable {
  columns: Record<AnswerRole, number | null>;
  references: number[];
}

export function hasRowPerAnswer(header: string[], answerNames = COLUMN_NAMES.answer): boolean {
  return (
    findColumn(header, ...answerNames) !== null &&
    (findColumn(header, ...COLUMN_NAMES.question, ...COLUMN_NAMES.questionId) !== null ||
      referenceColumns(header).length > 0)
  );
}

/** Reads a cell as it was written. In our own output, text that a spreadsheet would run was given an apostrophe. */
export function cellReader(header: string[]): typeof cellAt {
  const escaped = hasColumns(header.slice(0, 4), 'student', 'question', 'answer', 'status');
  return escaped ? (cells, column) => unescapeFormula(cellAt(cells, column)) : cellAt;
}

/** Whether a row's status says that the student handed in nothing. */
export function absenceReader(header: string[]): (cells: string[]) => boolean {
  const status = findColumn(header, 'status');
  return (cells) => textKey(cellAt(cells, status)) === 'absent';
}

/** `markNames` are the headers that may hold the teacher's marks, best first. */
export async function openAnswerTable(
  path: string,
  markNames: string[],
  options: AnswerSheetOptions,
): Promise<AnswerTable> {
  const chosen = options.columns ?? {};
  const answerNames = typeof chosen.answer === 'string' ? [chosen.answer] : COLUMN_NAMES.answer;
  const table = await readHeadedTable(path, (cells) => hasRowPerAnswer(cells, answerNames), options);
  const header = table.header.cells;

  const positionOf = (choice: string | number | null): number | null => {
    if (typeof choice === 'string') return namedColumn(header, choice);
    if (choice === null || choice in header) return choice;
    throw new Refusal(`${table.name} has no column ${choice + 1}. Its header has ${someOf(header, 40)}.`);
  };
  const choices = Object.entries(chosen).flatMap(([role, choice]) =>
    choice === undefined ? [] : [[role, positionOf(choice)] as const],
  );
  // A column that the user gave one role is not guessed for another.
  const free = header.map((name, position) => (choices.some(([, taken]) => taken === position) ? '' : name));
  const guesses = Object.entries({ ...COLUMN_NAMES, mark: markNames }).map(([role, names]) => [
    role,
    findColumn(free, ...names),
  ]);
  const columns: AnswerTable['columns'] = Object.fromEntries([
    ...guesses,
    ['reference', referenceColumns(free)[0] ?? null],
    ...choices,
  ]);
  const references = chosen.reference === undefined ? referenceColumns(free) : [columns.reference ?? []].flat();
  return { ...table, columns, references };
}

export function readAnswerRecords(
  table: AnswerTable,
  options: AnswerSheetOptions,
): { records: AnswerRecord[]; notes: string[] } {
  checkColumns(table, options);
  checkWidths(table);
  if (table.rows.length === 0) throw new Refusal(`${table.name} has a header but no answers.`);
  const { columns, header } = table;
  const cellOf = cellReader(header.cells);
  const records = table.rows.map(({ cells, line }) => {
    const cell = (column: number | null): string => cellOf(cells, column);
    return {
      file: table.name,
      line,
      student: cell(columns.student).trim(),
      questionId: cell(columns.questionId).trim(),
      questionText: cell(columns.question).trim(),
      references: distinctReferences(table.references.map(cell)),
      text: cell(columns.answer),
      label: cell(columns.mark).trim(),
      domain: cell(columns.domain).trim(),
    };
  });
  return { records, notes: [describeColumns(table), ...table.notes] };
}

export function missingColumn({ name, header }: HeadedTable, role: string): Refusal {
  return new Refusal(
    `No column of ${name} was recognised as the ${role}. Its header, on line ${header.line}, has ${someOf(header.cells, 12)}. The table needs one row per answer. Choose the column, or name it "${role}".`,
  );
}

function checkColumns(table: AnswerTable, options: AnswerSheetOptions): void {
  const { columns, header, name, references } = table;
  if (columns.answer === null) throw missingColumn(table, 'answer');
  if ((columns.question ?? columns.questionId ?? columns.reference) === null) throw missingColumn(table, 'question');
  for (const [role, column] of Object.entries(columns) as [AnswerRole, number | null][]) {
    if (column === null || references.includes(column) || options.columns?.[role] !== undefined) continue;
    if (header.cells.filter((cell) => columnKey(cell) === columnKey(header.cells[column])).length === 1) continue;
    throw new Refusal(
      `${name} has several columns called "${header.cells[column].trim()}". The table needs one row per answer. Rename the others, or choose one by its number.`,
    );
  }
}

function describeColumns({ columns, header, references }: AnswerTable): string {
  const uses = Object.entries(columns).flatMap(([role, column]) => {
    if (column === null) return [];
    const names = (role === 'reference' ? references : [column]).map((position) => header.cells[position].trim());
    return `${role === 'questionId' ? 'question id' : role} from ${someOf(names)}`;
  });
  return `Columns: ${uses.join(', ')}.`;
}
