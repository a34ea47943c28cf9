// The Students and Answers tables, as rows and as an Excel workbook.
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Identity } from '../../answers/students/identity';
import { awaitsMark } from '../points';
import type { ScoreLine, Student } from '../types';
import {
  type AnswerResult,
  type LeftOutResult,
  leftOutVerdictOf,
  resultsOf,
  STANDING_WORDS,
  type StudentResult,
  verdictOf,
} from './results';
import type { MarkBook, Rows } from './types';

const IDENTIFIERS = { number: 'student number', login: 'login', email: 'email', canvasId: 'Canvas id' };
const LONGEST_EXCEL_TEXT = 32_767;

const leftOutTitle = (place: number): string => `Left out ${place + 1}`;

/** A column for each kind of identifier that any of the students has. */
function identifierColumns(students: Student[]): { header: string[]; cells(result: StudentResult): string[] } {
  const used = Object.entries(IDENTIFIERS).filter(([role]) => students.some((one) => one[role as keyof Identity]));
  return {
    header: used.map(([, title]) => title),
    cells: ({ student }) => used.map(([role]) => student[role as keyof Identity]),
  };
}

export function studentRows(book: MarkBook): Rows {
  const identifiers = identifierColumns(book.students);
  const { questions } = book.assignment;
  const perQuestion = questions.flatMap((_, place) => [`Q${place + 1} points`, `Q${place + 1} mark`]);
  const perLeftOut = book.leftOut.filter(({ counted }) => counted).map((_, place) => `${leftOutTitle(place)} points`);
  return [
    ['student', ...identifiers.header, 'status', 'total', 'maximum', ...perQuestion, ...perLeftOut],
    ...resultsOf(book).map((result) => [
      result.name,
      ...identifiers.cells(result),
      STANDING_WORDS[result.standing],
      result.total,
      result.maximum,
      ...result.answers.flatMap((answer) => [answer.points, verdictOf(answer)]),
      ...result.leftOut.map(({ points }) => points),
    ]),
  ];
}

function tickedIn({ kind, text, points }: ScoreLine): string[] {
  if (kind === 'deduction') return [`Deduction (${points}): ${text}`];
  return kind === 'made' ? [text] : [];
}

function answerCells(result: AnswerResult): Rows[number] {
  const { question, title, answer, points, lines, comments } = result;
  const { status, given } = answer;
  return [
    title,
    answer.text,
    status,
    given || awaitsMark(question, answer) ? verdictOf(result) : null,
    points,
    status === 'not-asked' ? null : question.points,
    given?.origin ?? null,
    lines.flatMap(tickedIn).join('\n'),
    comments.join('\n'),
    question.text || question.label,
  ];
}

/** A left-out question's answers are not stored, but its row is needed for a student's points to sum to their total. */
function leftOutCells(result: LeftOutResult, place: number): Rows[number] {
  const { question, status, points } = result;
  const isHandedIn = status !== 'absent' && status !== 'not-asked';
  return [
    leftOutTitle(place),
    '',
    status,
    isHandedIn ? leftOutVerdictOf(result) : null,
    points,
    status === 'not-asked' ? null : question.points,
    null,
    '',
    '',
    question.text || question.label,
  ];
}

function answerTable(books: MarkBook[], lastColumns: Record<string, (book: MarkBook) => string>): Rows {
  const identifiers = identifierColumns(books.flatMap(({ students }) => students));
  const marking = ['mark', 'points', 'maximum', 'how marked', 'key points', 'comments'];
  const header = ['student', 'question', 'answer', 'status', ...marking, 'question text', ...identifiers.header];
  const rows = books.flatMap((book) =>
    resultsOf(book).flatMap((result) => {
      const last = [...identifiers.cells(result), ...Object.values(lastColumns).map((cellOf) => cellOf(book))];
      const questions = [...result.answers.map(answerCells), ...result.leftOut.map(leftOutCells)];
      return questions.map((cells) => [result.name, ...cells, ...last]);
    }),
  );
  return [[...header, ...Object.keys(lastColumns)], ...rows];
}

export const answerRows = (book: MarkBook): Rows => answerTable([book], {});

/** Several assignments in one table, whose last columns say which each row is from. */
export const answerRowsAcross = (books: MarkBook[]): Rows =>
  answerTable(books, { class: ({ className }) => className, assignment: ({ assignment }) => assignment.name });

function excelCell(value: string | number | null, row: number): Cell {
  if (typeof value !== 'string') return value;
  const fitted = value.length > LONGEST_EXCEL_TEXT ? `${value.slice(0, LONGEST_EXCEL_TEXT - 1)}…` : value;
  // The text format keeps "007" and "=1+1" as they are even when the cell is edited.
  return { value: fitted, type: String, format: '@', fontWeight: row === 0 ? 'bold' : undefined };
}

export function workbookOf(book: MarkBook): Promise<Buffer> {
  const sheets = Object.entries({ Students: studentRows(book), Answers: answerRows(book) }).map(([sheet, rows]) => ({
    sheet,
    data: rows.map((cells, row) => cells.map((value) => excelCell(value, row))),
    columns: rows[0].map((_, column) => ({
      width: Math.min(50, 3 + rows.reduce((most, cells) => Math.max(most, String(cells[column] ?? '').length), 0)),
    })),
    stickyRowsCount: 1,
    stickyColumnsCount: 1,
  }));
  return writeExcelFile(sheets).toBuffer();
}
