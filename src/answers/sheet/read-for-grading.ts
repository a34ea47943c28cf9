// Reads the answers that `tracemark grade` suggests marks for.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { type Mark, MARKS, type Question } from '../../grading/types';
import { isBlank, textKey } from '../cells';
import type { ColumnChoices } from '../columns/chosen-columns';
import { notesOnColumns } from '../columns/column-notes';
import { positionsIn } from '../columns/student-columns';
import { longTable } from '../layouts/long';
import { questionList } from '../layouts/question-list';
import { lineOf, notesOn } from '../notes';
import { openTable, readTable } from '../open-table';
import { linkQuestions } from '../questions/link-questions';
import { readQuestionsFile } from '../questions/read-questions';
import { readSubmissions } from '../read-submissions';
import { namesSomeone } from '../students/identifiers';
import { distinctIdentifiers } from '../students/roster';
import { identifyStudents } from '../students/identify-students';
import type { FileOptions } from '../types';
import { attemptOf, gradingColumns, hasAnswerColumn, readRecords, type TableRecord } from './answer-records';
import { type AnswerSheet, sheetOfSubmissions, type SheetRow } from './answer-rows';
import {
  hasKeyPointColumn,
  readKeyPointMark,
  withKeyPointColumn,
  withKeyPointQuestions,
  withKeyPointsFilledIn,
} from './key-point-rows';

/** The user's corrections to what the reader would choose. */
export interface AnswerSheetOptions extends Omit<FileOptions, 'layout'> {
  columns?: ColumnChoices;
  /** The path of a table of questions and their references. */
  questions?: string;
  /** Leaves out an unmarked row if an attempt column shows a later one by the same student. */
  latestOnly?: boolean;
}

/** One table with a row for each answer is read row by row, with its marks. Anything else is read as a class's work. */
export async function readForGrading(paths: string[], options: AnswerSheetOptions = {}): Promise<AnswerSheet> {
  const { columns = {} } = options;
  if (paths.length === 1 && columns.answers === undefined) {
    if (Object.keys(columns).some((role) => role !== 'student')) return readAnswerSheet(paths[0], options);
    const { format, start } = await openTable(paths[0], options);
    if (format === longTable || format === questionList || hasKeyPointColumn(start.header.cells))
      return readAnswerSheet(paths[0], options);
  }
  if ((columns.mark ?? undefined) !== undefined) {
    throw new Refusal('A column of marks can be chosen only when one table with a row for each answer is graded.');
  }
  return sheetOfSubmissions(await readSubmissions(paths, options));
}

/** A row with no question and no answer, such as a row of totals. */
const isEmpty = ({ questionId, questionText, references, keyPoint = '', text }: TableRecord): boolean =>
  isBlank(questionId + questionText + keyPoint + text) && references.length === 0;

export async function readAnswerSheet(path: string, options: AnswerSheetOptions = {}): Promise<AnswerSheet> {
  const isHeader = (cells: string[]): boolean => hasAnswerColumn(options.columns)(cells) || hasKeyPointColumn(cells);
  const table = await readTable(await openTable(path, options, isHeader));
  const columns = gradingColumns(table, withKeyPointColumn(table, options.columns));
  const all = readRecords(table, columns);
  const filled = all.filter((record) => !isEmpty(record));
  const questionsFile = await readQuestionsFile(options.questions);
  const { records: linked, notes: questionNotes } = linkQuestions(withKeyPointsFilledIn(filled), questionsFile);
  const records = withKeyPointQuestions(linked);
  const students = nameStudents(table.name, records);
  const entries = records.map((record) => {
    const row: SheetRow = {
      student: students.labels.get(record) ?? '',
      questionLabel: record.questionId || record.questionText,
      question: record.question,
      text: record.text,
      status: record.status,
      ...(isBlank(record.label) ? {} : { mark: record.keyPoint ? readKeyPointMark(record) : readMark(record) }),
    };
    return { record, row };
  });

  const superseded = new Set<TableRecord>();
  const repeats: TableRecord[] = [];
  const named = entries.filter(({ row }) => row.student !== '');
  for (const attempts of groupBy(named, ({ row }) => JSON.stringify([row.student, row.question.id])).values()) {
    const latest = options.latestOnly
      ? attempts.reduce((most, { record }) => Math.max(most, record.number ?? 0), 0)
      : 0;
    for (const { record, row } of attempts) if (!row.mark && (record.number ?? latest) < latest) superseded.add(record);
    for (const { record } of attempts.filter(({ record }) => !superseded.has(record)).slice(1)) repeats.push(record);
  }

  repeats.sort((a, b) => a.line - b.line);
  const replaced = records.filter((record) => superseded.has(record));
  const { question, questionId, references, keyPoint, answer, mark, section, attempt, status } = columns;
  const uses = { student: positionsIn(columns.students), section, question, 'question id': questionId };
  return {
    rows: entries.filter(({ record }) => !superseded.has(record)).map(({ row }) => row),
    kindClues: new Map(records.flatMap(({ question, kind }) => (kind ? [[question.id, { listedKind: kind }]] : []))),
    ...(keyPoint !== undefined && { hasKeyPoints: true }),
    notes: [
      ...notesOnColumns(table, {
        ...uses,
        reference: references,
        'key point': keyPoint,
        answer,
        mark,
        attempt,
        status,
        kind: columns.kind,
      }),
      ...table.notes,
      ...notesOn(all.filter(isEmpty), 'left out, for having no question and no answer'),
      ...questionNotes,
      ...students.notes,
      ...notesOn(replaced, 'left out, because the same student made a later attempt'),
      ...notesOn(repeats, 'kept as another attempt by the same student at the same question'),
    ],
  };
}

/** Labels each named row's student with the table's own cell, unless two students share that text. */
function nameStudents(
  file: string,
  records: (TableRecord & { question: Question })[],
): { labels: Map<TableRecord, string>; notes: string[] } {
  const positions = new Map(
    [...new Set(records.map(({ question }) => question))].map((question, at) => [question, at]),
  );
  const rows = records
    .filter(({ identity }) => namesSomeone(identity))
    .map((record) => ({ record, attempt: attemptOf(record, positions.get(record.question) as number) }));
  const attempts = rows.map(({ attempt }) => attempt);
  const { students, owners, doubts, notes } = identifyStudents([
    { name: file, attempts, places: [...positions.values()] },
  ]);
  const identifiers = distinctIdentifiers(students);
  const byStudent = groupBy(rows, ({ attempt }) => owners.get(attempt) as number);
  const cellOf = (own: typeof rows): string => own.find(({ record }) => record.student)?.record.student ?? '';
  const studentsByCell = groupBy(byStudent.values(), cellOf);
  const labels = new Map<TableRecord, string>();
  for (const [student, own] of byStudent) {
    const cell = cellOf(own);
    const label = cell !== '' && studentsByCell.get(cell)?.length === 1 ? cell : identifiers[student];
    for (const { record } of own) labels.set(record, label);
  }
  return { labels, notes: [...notes, ...doubts.map(({ note }) => note)] };
}

function readMark(record: TableRecord): Mark {
  const mark = MARKS.find((word) => word === textKey(record.label));
  if (mark) return mark;
  throw new Refusal(
    `The mark "${record.label}" on ${lineOf(record)} is not correct, partial or incorrect. Write one of those, or leave the cell empty.`,
  );
}
