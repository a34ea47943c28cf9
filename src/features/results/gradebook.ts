// A class's totals across its assignments, and what they add up to for each student.
import { displayNames } from '../../answers/students/roster';
import type { MarkBook } from '../../classroom/export/types';
import { sumPoints } from '../../classroom/points';
import { isInSection, type SectionFilter } from '../../classroom/sections';
import type { SchoolClass, Student } from '../../classroom/types';
import { mean } from '../../statistics/summary';
import { assignmentColumn, studentHeading, type SittingResult, sittingResultsOf, standingOf } from './totals';
import type { AssignmentColumn, ClassGradebook, ListedTotal, OverallResult, ResultStanding } from './types';

/** No total is due from these students, so none is lacking. */
const NOTHING_DUE: ResultStanding[] = ['excused', 'not-sat', 'not-asked', 'voided'];

interface GradebookChoices {
  section: SectionFilter;
  /** Work that was due and not handed in then counts as 0, where otherwise its assignment is left out. */
  absentAsZero: boolean;
}

/** An assignment without a total is in neither the points nor what they are out of. */
function overallOf(totals: ListedTotal[]): OverallResult {
  const counted = totals.filter(({ total }) => total !== null);
  const sumOf = (part: 'total' | 'maximum'): number | null =>
    counted.length === 0 ? null : sumPoints(counted.map((entry) => entry[part] ?? 0));
  return {
    points: sumOf('total'),
    outOf: sumOf('maximum'),
    counted: counted.length,
    lacking: totals.filter(({ total, standing }) => total === null && !NOTHING_DUE.includes(standing)).length,
  };
}

const withAbsenceAsZero = (result: SittingResult): SittingResult =>
  standingOf(result) === 'absent' && result.maximum !== null ? { ...result, total: 0 } : result;

/** Keeps the totals alone, so that a class's answers are not all in memory at once. */
function sittingOf(
  book: MarkBook,
  { section, absentAsZero }: GradebookChoices,
): { column: AssignmentColumn; totals: ListedTotal[] } {
  const asMarked = sittingResultsOf({ ...book, missedAsZero: absentAsZero });
  const results = absentAsZero ? asMarked.map(withAbsenceAsZero) : asMarked;
  const inSection = results.filter(({ student }) => isInSection(student, section));
  return {
    column: assignmentColumn(book, inSection),
    totals: results.map((result) => ({ standing: standingOf(result), total: result.total, maximum: result.maximum })),
  };
}

export function gradebookOf(
  { id, name }: SchoolClass,
  students: Student[],
  bookReaders: (() => MarkBook)[],
  choices: GradebookChoices,
): ClassGradebook {
  const sittings = bookReaders.map((read) => sittingOf(read(), choices));
  const assignments = sittings.map(({ column }) => column);
  const names = displayNames(students);
  const rows = students
    .map((student, index) => {
      const totals = sittings.map(({ totals }) => totals[index]);
      return { ...studentHeading(student, names[index], index), totals, overall: overallOf(totals) };
    })
    .filter((row) => isInSection(row, choices.section));
  const shares = rows.flatMap(({ overall: { points, outOf } }) => (points !== null && outOf ? points / outOf : []));
  // Until then, the few who have a total are mostly those who left questions blank.
  const isAnyMostlyMarked = assignments.some((assignment) => assignment.mean.mean !== null);
  return {
    classId: id,
    className: name,
    students: students.map(({ section }) => ({ section })),
    ...choices,
    assignments,
    rows,
    meanShare: isAnyMostlyMarked && shares.length > 0 ? mean(shares) : null,
  };
}
