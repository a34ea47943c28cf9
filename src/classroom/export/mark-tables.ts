// The Students and Answers tables, as rows and as an Excel workbook.
import writeExcelFile, { type Cell } from 'write-excel-file/node';
import type { Identity } from '../../answers/students/identity';
import { markersOf } from '../markers';
import { awaitsMark } from '../points';
import { policyWordsOf } from '../policies';
import type { GivenMark, ScoreLine, Student } from '../types';
import {
  type AnswerResult,
  inChosenSection,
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

const hasAdjustments = ({ policies = [] }: MarkBook): boolean => policies.some(({ adjustment }) => adjustment);

const hasPolicies = ({ policies = [], assignment }: MarkBook): boolean =>
  policies.length > 0 || assignment.questions.some((question) => policyWordsOf(question).length > 0);

/** After the marks, and only in a class that has sections, for programs that read columns by their place. */
const sectionColumn = (books: MarkBook[]): string[] =>
  books.some(({ students }) => students.some(({ section }) => section)) ? ['section'] : [];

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
  const ofAdjustment = hasAdjustments(book) ? ['adjustment', 'adjustment reason'] : [];
  const ofSection = sectionColumn([book]);
  const ofComment = Object.keys(book.overallComments ?? {}).length > 0 ? ['overall comment'] : [];
  return [
    [
      'student',
      ...identifiers.header,
      'status',
      'total',
      'maximum',
      ...perQuestion,
      ...perLeftOut,
      ...ofAdjustment,
      ...ofSection,
      ...ofComment,
    ],
    ...inChosenSection(book, resultsOf(book)).map((result) => [
      result.name,
      ...identifiers.cells(result),
      STANDING_WORDS[result.standing],
      result.total,
      result.maximum,
      ...result.answers.flatMap((answer) => [answer.points, verdictOf(answer)]),
      ...result.leftOut.map(({ points }) => points),
      ...(ofAdjustment.length > 0 ? [result.adjustment?.applied ?? null, result.adjustment?.reason ?? ''] : []),
      ...ofSection.map(() => result.student.section ?? ''),
      ...ofComment.map(() => result.overallComment),
    ]),
  ];
}

function tickedIn({ kind, text, points }: ScoreLine): string[] {
  if (kind === 'deduction') return [`Deduction (${points}): ${text}`];
  return kind === 'made' ? [text] : [];
}

/** What the question adds to the student's maximum, so that this column sums to it. */
function maximumIn({ question, answer }: AnswerResult): number | null {
  if (answer.status === 'not-asked' || question.voided === 'dropped') return null;
  return question.bonus ? 0 : question.points;
}

function answerCells(result: AnswerResult): Rows[number] {
  const { question, title, answer, verdict, points, lines, comments } = result;
  const { status, given } = answer;
  return [
    title,
    answer.text,
    status,
    verdict ?? (awaitsMark(question, answer) ? STANDING_WORDS.unmarked : null),
    points,
    maximumIn(result),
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

/** A row of its own, so that a student's points sum to their total. */
function adjustmentCells({ adjustment }: StudentResult): Rows {
  return adjustment
    ? [['Adjustment', '', 'adjustment', null, adjustment.applied, null, null, '', adjustment.reason, '']]
    : [];
}

const isMarkedByTeam = ({ assignment }: MarkBook): boolean =>
  assignment.answers.some(({ given }) => given?.marker !== undefined);

/** Nobody gave an LMS's score. */
function markerCell({ lead = 'lead' }: MarkBook, given: GivenMark | null): string {
  if (given?.marker !== undefined) return markersOf(given).join('; ');
  return given && given.origin !== 'lms' ? lead : '';
}

/** Each of a student's rows, with its mark and the policies that it is under. */
function rowsOf(result: StudentResult): { cells: Rows[number]; given: GivenMark | null; policies: string[] }[] {
  const excused = result.standing === 'excused' ? [STANDING_WORDS.excused] : [];
  const others = [...result.leftOut.map(leftOutCells), ...adjustmentCells(result)];
  return [
    ...result.answers.map((answer) => ({
      cells: answerCells(answer),
      given: answer.answer.given,
      policies: [...excused, ...policyWordsOf(answer.question)],
    })),
    ...others.map((cells) => ({ cells, given: null, policies: excused })),
  ];
}

function answerTable(books: MarkBook[], lastColumns: Record<string, (book: MarkBook) => string>): Rows {
  const identifiers = identifierColumns(books.flatMap(({ students }) => students));
  const marking = ['mark', 'points', 'maximum', 'how marked', 'key points', 'comments'];
  const header = ['student', 'question', 'answer', 'status', ...marking, 'question text', ...identifiers.header];
  // After every other column, and only where it says something, for programs that read columns by their place.
  const ofPolicy = books.some(hasPolicies) ? ['policy'] : [];
  const ofSection = sectionColumn(books);
  const ofMarker = books.some(isMarkedByTeam) ? ['marker'] : [];
  const rows = books.flatMap((book) =>
    inChosenSection(book, resultsOf(book)).flatMap((result) => {
      const last = [...identifiers.cells(result), ...Object.values(lastColumns).map((cellOf) => cellOf(book))];
      return rowsOf(result).map(({ cells, given, policies }) => [
        result.name,
        ...cells,
        ...last,
        ...ofPolicy.map(() => policies.join('; ')),
        ...ofSection.map(() => result.student.section ?? ''),
        ...ofMarker.map(() => markerCell(book, given)),
      ]);
    }),
  );
  return [[...header, ...Object.keys(lastColumns), ...ofPolicy, ...ofSection, ...ofMarker], ...rows];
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
