// Reads the rows of a table with a row for each answer: a class's work, answers to grade, or marked answers.
import { type KindName, kindNamed } from '../../questions';
import { hasColumns } from '../../tables/header';
import { isMissingValue } from '../../tables/numbers';
import { cellAt, exactCells } from '../../tables/table';
import { unescapeFormula } from '../../tables/write-csv';
import { amountIn, isBlank, skillsIn, textKey } from '../cells';
import { chosenLongColumns, type ColumnChoices } from '../columns/chosen-columns';
import { missingColumn, UnclearColumns } from '../columns/column-notes';
import { COLUMN_NAMES, guessLongColumns, hasRowPerAnswer, type LongColumns } from '../columns/long-columns';
import { identityIn } from '../columns/student-columns';
import type { Attempt } from '../format';
import { type HeadedTable, headingOf } from '../headed-table';
import type { Place } from '../notes';
import { distinctReferences } from '../questions/references';
import type { AnswerStatus } from '../types';

/** One answer as a file gives it, before its question is looked up and its label is read. */
export interface AnswerRecord extends Place {
  questionId: string;
  questionText: string;
  references: string[];
  /** What the answer is judged against in place of the references, in a table to grade. */
  keyPoint?: string;
  /** The question's, if the row or the table of questions gives it. */
  kind?: KindName;
  text: string;
  label: string;
  domain: string;
  group?: string;
}

/** A record with the other columns that a table may have. */
export interface TableRecord extends AnswerRecord, Pick<Attempt, 'identity' | 'section' | 'time' | 'number'> {
  /** The cell that names the student in a command's output. */
  student: string;
  status: AnswerStatus;
  points: number | null;
  skills: string[];
}

const WITHOUT_TEXT = ['absent', 'attachment', 'not-asked', 'paper'] as const;

export function readRecords(table: HeadedTable, columns: LongColumns): TableRecord[] {
  if (columns.answer === undefined) throw missingColumn(table, 'answer');
  if (columns.repeated !== undefined) {
    throw new UnclearColumns(
      `${table.name} has several columns called "${headingOf(table, columns.repeated)}". Rename the others, or choose the columns.`,
    );
  }
  // In our own output, text that a spreadsheet would run was given an apostrophe.
  const isEscaped = hasColumns(table.header.cells.slice(0, 4), 'student', 'question', 'answer', 'status');
  return table.rows.map((row) => {
    const { cells, line } = row;
    const exact = (column?: number): string => cellAt(exactCells(row), column);
    const cell = (column?: number): string =>
      isEscaped ? unescapeFormula(cellAt(cells, column)) : cellAt(cells, column);
    const text = cell(columns.answer);
    return {
      file: table.name,
      line,
      student: cell(columns.student).trim(),
      identity: identityIn(cells, columns.students),
      section: cell(columns.section).trim(),
      time: exact(columns.time),
      number: amountIn(cell(columns.attempt)) ?? undefined,
      questionId: cell(columns.questionId).trim(),
      questionText: cell(columns.question).trim(),
      references: distinctReferences(columns.references.map(cell)),
      ...(columns.keyPoint !== undefined && { keyPoint: cell(columns.keyPoint).trim() }),
      kind: kindNamed(cell(columns.kind)),
      points: amountIn(exact(columns.points)),
      skills: skillsIn(cell(columns.skills)),
      text,
      status: isBlank(text)
        ? (WITHOUT_TEXT.find((word) => word === textKey(cell(columns.status))) ?? 'blank')
        : 'answered',
      label: exact(columns.mark).trim(),
      domain: cell(columns.domain).trim(),
      ...(!isMissingValue(cell(columns.group).trim()) && { group: cell(columns.group).trim() }),
    };
  });
}

/** The record as an attempt at the question in this position. */
export function attemptOf(
  { line, identity, section, time, number, text, status }: TableRecord,
  question: number,
): Attempt {
  const attempt = { line, identity, section, time, number };
  if (status === 'answered' || status === 'blank') return { ...attempt, answers: new Map([[question, text]]) };
  return { ...attempt, answers: new Map(), withoutText: new Map(status === 'absent' ? [] : [[question, status]]) };
}

/** A test for `openTable`: the header of a row-per-answer table, with the usual answer heading or the chosen one. */
export const hasAnswerColumn =
  ({ answer }: ColumnChoices = {}) =>
  (header: string[]): boolean =>
    hasRowPerAnswer(header, typeof answer === 'string' ? [answer] : COLUMN_NAMES.answer);

/** The columns of a table to grade or to train on, in which some column must tell the questions apart. */
export function gradingColumns(table: HeadedTable, choices: ColumnChoices = {}, markNames?: string[]): LongColumns {
  const columns = guessLongColumns(table, chosenLongColumns(table, choices), markNames);
  const namesQuestions =
    (columns.question ?? columns.questionId ?? columns.references[0] ?? columns.keyPoint) !== undefined;
  if (columns.answer !== undefined && !namesQuestions) throw missingColumn(table, 'question');
  return columns;
}
