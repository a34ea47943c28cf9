// Guesses which column holds what, in a table with a row for each answer.
import { columnKey, findColumn, hasAnyColumn } from '../../tables/header';
import { withoutHeadings } from '../cells';
import type { HeadedTable } from '../headed-table';
import { findKindColumn } from '../questions/kind-column';
import { referenceColumns } from '../questions/references';
import { distinctFraction, valuesIn } from './cell-shapes';
import { findAttemptColumn, findSectionColumn, findTimeColumn, POINTS_NAMES, SKILL_NAMES } from './other-columns';
import { findStudentColumns, positionsIn, resolveStudentColumns, type StudentColumns } from './student-columns';

/** Best first. Students go by id, since two can share a name. */
export const COLUMN_NAMES = {
  student: ['student id', 'student', 'user id', 'username', 'user', 'login', 'pupil', 'email', 'student name', 'name'],
  questionId: ['question id', 'qid', 'question number', 'question no', 'item id'],
  question: ['question', 'question text', 'prompt', 'item'],
  answer: ['student answer', 'student response', 'provided answer', 'answer', 'answer text', 'response', 'answers'],
  /** Not "label" or "score": a corpus's own labels would leak into the suggestions that they are meant to test. */
  mark: ['mark', 'marks'],
  domain: ['domain', 'module', 'subject'],
  /** The student's, by which a grader's scores can be broken down. */
  group: ['group', 'student group'],
  status: ['status'],
  points: POINTS_NAMES,
  skills: SKILL_NAMES,
};

type SingleRole = keyof typeof COLUMN_NAMES | 'section' | 'time' | 'attempt' | 'keyPoint' | 'kind';

/** `student` is the column that names the student in a command's output, and `students` are all that identify them. */
export interface LongColumns extends Partial<Record<SingleRole, number>> {
  students: StudentColumns;
  references: number[];
  /** A guessed column whose heading is not unique, so that the guess may be wrong. */
  repeated?: number;
}

export function hasRowPerAnswer(header: string[], answerNames = COLUMN_NAMES.answer): boolean {
  const namesQuestion = hasAnyColumn(header, ...COLUMN_NAMES.question, ...COLUMN_NAMES.questionId);
  return hasAnyColumn(header, ...answerNames) && (namesQuestion || referenceColumns(header).length > 0);
}

/** Guesses the roles that `chosen` leaves out. A role that it has as undefined has no column. */
export function guessLongColumns(
  { header, rows }: HeadedTable,
  chosen: Partial<LongColumns> = {},
  markNames = COLUMN_NAMES.mark,
): LongColumns {
  const { students: chosenStudents = {}, ...others } = chosen;
  const free = withoutHeadings(header.cells, [...positionsIn(chosenStudents), ...Object.values(others).flat()]);
  const named = Object.entries({ ...COLUMN_NAMES, mark: markNames }).map(([role, names]) => [
    role,
    findColumn(free, ...names) ?? undefined,
  ]);
  const { serial, ...identifying } = findStudentColumns(free);
  // An "id" column may just number the rows. It can be the student's only if its values repeat.
  const recurring = serial?.filter((position) => distinctFraction(valuesIn(rows, position)) < 1);
  const columns: LongColumns = {
    ...Object.fromEntries(named),
    students: resolveStudentColumns({ ...identifying, serial: recurring }, rows),
    references: referenceColumns(free),
    section: findSectionColumn(free, { hasRowPerAnswer: true }),
    time: findTimeColumn(free),
    attempt: findAttemptColumn(free),
    kind: findKindColumn(free, rows),
    ...chosen,
  };
  const keys = free.map(columnKey);
  const repeated = [columns.answer, columns.question, columns.questionId, columns.mark].find(
    (position) => position !== undefined && keys[position] !== '' && keys.lastIndexOf(keys[position]) !== position,
  );
  return { ...columns, repeated };
}
