/** A table with a row for each answer, read for grading: row by row, in order, with the teacher's marks. */
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { type Mark, MARKS } from '../../grading/types';
import { namesSomeone } from '../students/identifiers';
import { attemptOf, columnsToCompare, hasAnswerColumn, readRecords, type TableRecord } from './answer-records';
import type { AnswerSheet, SheetRow } from './answer-rows';
import { isBlank, textKey } from '../cells';
import type { ColumnChoices } from '../columns/chosen-columns';
import { notesOnColumns } from '../columns/column-notes';
import { positionsIn } from '../columns/student-columns';
import { lineOf, notesOn } from '../notes';
import { openTable, readTable } from '../open-table';
import { linkQuestions } from '../questions/link-questions';
import { readQuestionsFile } from '../questions/read-questions';
import { distinctIdentifiers } from '../students/roster';
import { whoIsWho } from '../students/who-is-who';
import type { FileOptions } from '../types';

/** The user's corrections to what the reader would choose. */
export interface AnswerSheetOptions extends Omit<FileOptions, 'layout'> {
  columns?: ColumnChoices;
  /** The path of a table of questions and their references. */
  questions?: string;
  /** Leaves out an unmarked row if an attempt column shows a later one by the same student. */
  latestOnly?: boolean;
}

/** Such as a row of totals. */
const isStray = ({ questionId, questionText, references, text }: TableRecord): boolean =>
  isBlank(questionId + questionText + text) && references.length === 0;

export async function readAnswerSheet(path: string, options: AnswerSheetOptions = {}): Promise<AnswerSheet> {
  const table = await readTable(await openTable(path, options, hasAnswerColumn(options.columns)));
  const columns = columnsToCompare(table, options.columns);
  const all = readRecords(table, columns);
  const records = all.filter((record) => !isStray(record));
  const links = linkQuestions(records, await readQuestionsFile(options.questions));
  const students = nameStudents(
    table.name,
    records,
    links.questions.map(({ id }) => id),
  );
  const entries = records.map((record, index) => {
    const row: SheetRow = {
      student: students.labels[index],
      questionLabel: record.questionId || record.questionText,
      question: links.questions[index],
      text: record.text,
      status: record.status,
      ...(isBlank(record.label) ? {} : { mark: readMark(record) }),
    };
    return { record, row };
  });

  const superseded = new Set<TableRecord>();
  const repeats: TableRecord[] = [];
  const named = entries.filter(({ row }) => row.student !== '');
  for (const rivals of groupBy(named, ({ row }) => JSON.stringify([row.student, row.question.id])).values()) {
    const latest = options.latestOnly ? rivals.reduce((most, { record }) => Math.max(most, record.number ?? 0), 0) : 0;
    for (const { record, row } of rivals) if (!row.mark && (record.number ?? latest) < latest) superseded.add(record);
    for (const { record } of rivals.filter(({ record }) => !superseded.has(record)).slice(1)) repeats.push(record);
  }

  const { question, questionId, references, answer, mark, section, attempt, status } = columns;
  const uses = { student: positionsIn(columns.students), section, question, 'question id': questionId };
  return {
    rows: entries.filter(({ record }) => !superseded.has(record)).map(({ row }) => row),
    notes: [
      ...notesOnColumns(table, { ...uses, reference: references, answer, mark, attempt, status }),
      ...table.notes,
      ...notesOn(all.filter(isStray), 'left out, for having no question and no answer'),
      ...links.notes,
      ...students.notes,
      ...notesOn(
        records.filter((record) => superseded.has(record)),
        'left out, because the same student made a later attempt',
      ),
      ...notesOn(
        repeats.sort((a, b) => a.line - b.line),
        'kept as another attempt by the same student at the same question',
      ),
    ],
  };
}

/** Each row's student, by the table's own cell unless two students have it. Empty where the row names nobody. */
function nameStudents(
  file: string,
  records: TableRecord[],
  questionIds: string[],
): { labels: string[]; notes: string[] } {
  const positions = new Map([...new Set(questionIds)].map((id, position) => [id, position]));
  const rows = records
    .map((record, index) => ({ record, attempt: attemptOf(record, positions.get(questionIds[index]) as number) }))
    .filter(({ record }) => namesSomeone(record.identity));
  const attempts = rows.map(({ attempt }) => attempt);
  const { students, owners, doubts, notes } = whoIsWho([{ name: file, attempts, places: [...positions.values()] }]);
  const identifiers = distinctIdentifiers(students);
  const byStudent = groupBy(rows, ({ attempt }) => owners.get(attempt) as number);
  const cellOf = (own: typeof rows): string => own.find(({ record }) => record.student)?.record.student ?? '';
  const sharers = groupBy(byStudent.values(), cellOf);
  const labels = new Map<TableRecord, string>();
  for (const [student, own] of byStudent) {
    const cell = cellOf(own);
    const label = cell !== '' && sharers.get(cell)?.length === 1 ? cell : identifiers[student];
    for (const { record } of own) labels.set(record, label);
  }
  return {
    labels: records.map((record) => labels.get(record) ?? ''),
    notes: [...notes, ...doubts.map(({ note }) => note)],
  };
}

function readMark(record: TableRecord): Mark {
  const mark = MARKS.find((word) => word === textKey(record.label));
  if (mark) return mark;
  throw new Refusal(
    `The mark "${record.label}" on ${lineOf(record)} is not correct, partial or incorrect. Write one of those, or leave the cell empty.`,
  );
}
