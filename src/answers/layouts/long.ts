// A plain table with a row for each answer.
import { groupBy } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import { cellAt } from '../../tables/table';
import { isBlank, textKey } from '../cells';
import { areNumbers, distinctFraction, lookLikeNames, valuesIn } from '../columns/cell-shapes';
import { notesOnColumns, unclearColumns } from '../columns/column-notes';
import { guessLongColumns, hasRowPerAnswer, type LongColumns } from '../columns/long-columns';
import { distinctLabels, isBookkeeping } from '../columns/other-columns';
import { layoutOfColumns, positionsIn } from '../columns/student-columns';
import { type AnswerFormat, type Attempt, type FileContents, newQuestion } from '../format';
import type { HeadedTable } from '../headed-table';
import { notesOnRows, type Place } from '../notes';
import { ONLY_A_LABEL } from '../questions/link-questions';
import { conflictingTexts } from '../questions/questions-file';
import { distinctReferences } from '../questions/references';
import { attemptOf, readRecords, type TableRecord } from '../sheet/answer-records';
import type { SubmittedQuestion, TableLayout } from '../types';

/** Collects the distinct questions that the rows name. */
class NamedQuestions {
  readonly questions: SubmittedQuestion[] = [];
  private readonly known = new Map<string, Place & { position: number }>();
  private readonly labelFor = distinctLabels();

  /** `onlyLabel` is for a table that has one question and no column to name it. */
  constructor(private readonly onlyLabel: string) {}

  positionOf(record: TableRecord): number {
    const { file, line, questionId: id, questionText: heading, references } = record;
    const key = this.keyOf(record);
    const entry = this.known.get(key) ?? {
      file,
      line,
      position: this.questions.push(newQuestion(this.labelFor(id || heading || this.onlyLabel))) - 1,
    };
    this.known.set(key, entry);

    const question = this.questions[entry.position];
    const text = ONLY_A_LABEL.test(heading) ? '' : heading;
    question.text ||= text;
    if (text && textKey(text) !== textKey(question.text)) throw conflictingTexts(id, entry, record);
    if (references.length > 0) question.references = distinctReferences([...question.references, ...references]);
    if (record.skills.length > 0) question.skills = [...new Set([...question.skills, ...record.skills])];
    question.points ??= record.points;
    if (record.kind) question.listedKind ??= record.kind;
    return entry.position;
  }

  /** "Explain." with another reference is another question, but a reference need be written only once. */
  private keyOf({ questionId, questionText, references }: TableRecord): string {
    const key = questionId || textKey(questionText);
    const first = this.known.get(key);
    const given = first ? this.questions[first.position].references : [];
    if (questionId || ONLY_A_LABEL.test(questionText) || given.length === 0 || references.length === 0) return key;
    return textKey(given[0]) === textKey(references[0]) ? key : `${key}\n${textKey(references[0])}`;
  }
}

export function readLong(table: HeadedTable, columns: LongColumns): FileContents {
  const { name } = table;
  const { answer, question, questionId, references, section, time, attempt, status, points, skills } = columns;
  const records = readRecords(table, columns);
  const named = new NamedQuestions(cellAt(table.header.cells, answer) || 'Answer');
  const attempts = records.map((record): Attempt => {
    const isNamed = record.questionId !== '' || record.questionText !== '' || (question ?? questionId) === undefined;
    if (isNamed) return attemptOf(record, named.positionOf(record));
    if (isBlank(record.text)) return { line: record.line, identity: record.identity, answers: new Map() };
    throw new Refusal(`Line ${record.line} of ${name} names no question. Fill it in, or remove the row.`);
  });

  const student = positionsIn(columns.students);
  const uses = { student, section, question, 'question id': questionId, answer, reference: references };
  const marked = records.filter(({ label }) => !isBlank(label));
  const notes = [
    ...notesOnColumns(table, { ...uses, time, attempt, status, points, skills, kind: columns.kind }),
    ...notesOnRows(name, marked, 'the answer is read, but not its mark'),
  ];
  return { questions: named.questions, attempts, notes };
}

/** If no heading names the student: the columns that might, because their values seldom repeat within a question. */
function possibleStudentColumns({ header, rows }: HeadedTable, columns: LongColumns): number[] {
  if (positionsIn(columns.students).length > 0) return [];
  const known = Object.values(columns).flat();
  const byQuestion = [...groupBy(rows, ({ cells }) => cellAt(cells, columns.questionId ?? columns.question)).values()];
  return [...header.cells.keys()].filter((column) => {
    if (known.includes(column) || isBookkeeping(header.cells[column]) || byQuestion.length === rows.length)
      return false;
    const values = valuesIn(rows, column);
    const distinct = byQuestion.reduce((sum, own) => sum + new Set(valuesIn(own, column)).size, 0);
    if (distinct < rows.length * 0.8) return false;
    // A student's name recurs across questions, and a row's id does not.
    return byQuestion.length > 1 ? distinctFraction(values) < 0.8 : !areNumbers(values) && lookLikeNames(values, 1);
  });
}

export function longLayout(columns: LongColumns & { answer: number }): TableLayout {
  const { students, section, time, attempt, question, questionId, answer, references } = columns;
  const own = { section, time, attempt, question, questionId, answer, reference: references[0] };
  return { shape: 'long', ...layoutOfColumns(students), ...own };
}

export const longTable: AnswerFormat = {
  title: 'Table with one row per answer',
  recognises: (header) => hasRowPerAnswer(header),
  read(table) {
    const columns = guessLongColumns(table);
    const unclear = possibleStudentColumns(table, columns);
    if (unclear.length > 0) throw unclearColumns(table, unclear);
    return readLong(table, columns);
  },
  layout: (table) => longLayout({ answer: 0, ...guessLongColumns(table) }),
};
