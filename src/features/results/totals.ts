// What an assignment's grid and the gradebook both list: the students, their totals, and the mean of those.
import { maximaOf, resultsOf, type StudentResult } from '../../classroom/export/results';
import type { MarkBook } from '../../classroom/export/types';
import { meanTotalOf } from '../../classroom/results/totals';
import { notSittingAssignment } from '../../classroom/sections';
import type { Student } from '../../classroom/types';
import type { AssignmentColumn, StudentHeading, ResultStanding } from './types';

export interface SittingResult extends StudentResult {
  index: number;
  /** False if they are absent only because their section, or the whole class, has yet to sit it. */
  isExpected: boolean;
}

export function studentHeading(student: Student, name: string, index: number): StudentHeading {
  const { id, number, login, email, section } = student;
  return { studentId: id, index, name, number, login, email, section };
}

/** Every student of the class, in its order. */
export function sittingResultsOf(book: MarkBook): SittingResult[] {
  const results = resultsOf(book);
  const away = new Set(notSittingAssignment(book.students, book.assignment.answers).students);
  const hasAnyoneSat = results.some(({ standing }) => standing !== 'absent' && standing !== 'excused');
  return results.map((result, index) => ({
    ...result,
    index,
    isExpected: result.standing !== 'absent' || (hasAnyoneSat && !away.has(result.student)),
  }));
}

export const standingOf = ({ standing, isExpected }: SittingResult): ResultStanding =>
  isExpected ? standing : 'not-sat';

/** Students who drew questions that are worth less are averaged out of the same maximum. */
export function assignmentColumn({ assignment }: MarkBook, results: StudentResult[]): AssignmentColumn {
  const [maximum = null] = maximaOf(results);
  return {
    id: assignment.id,
    name: assignment.name,
    date: assignment.date,
    maximum,
    mean: meanTotalOf(results, maximum),
  };
}
