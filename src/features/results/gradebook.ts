// A class's totals across its assignments, and what they add up to for each student.
import { displayNames } from '../../answers/students/roster';
import type { MarkBook } from '../../classroom/export/types';
import { sumPoints } from '../../classroom/points';
import { isInSection, type SectionFilter } from '../../classroom/sections';
import type { SchoolClass, Student } from '../../classroom/types';
import { mean } from '../../statistics/summary';
import { assignmentColumn, studentHeading, type SittingResult, sittingResultsOf, standingOf } from './totals';
import type { ClassGradebook, ListedTotal, OverallResult, ResultStanding } from './types';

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

export function gradebookOf(
  { id, name }: SchoolClass,
  students: Student[],
  books: MarkBook[],
  { section, absentAsZero }: GradebookChoices,
): ClassGradebook {
  const sittings = books.map((book) => {
    const results = sittingResultsOf({ ...book, missedAsZero: absentAsZero });
    return { book, results: absentAsZero ? results.map(withAbsenceAsZero) : results };
  });
  const names = displayNames(students);
  const rows = students
    .map((student, index) => {
      const totals = sittings.map(({ results }): ListedTotal => {
        const { total, maximum } = results[index];
        return { standing: standingOf(results[index]), total, maximum };
      });
      return { ...studentHeading(student, names[index], index), totals, overall: overallOf(totals) };
    })
    .filter((row) => isInSection(row, section));
  const shares = rows.flatMap(({ overall: { points, outOf } }) => (points !== null && outOf ? points / outOf : []));
  return {
    classId: id,
    className: name,
    students: students.map(({ section }) => ({ section })),
    section,
    absentAsZero,
    assignments: sittings.map(({ book, results }) =>
      assignmentColumn(
        book,
        results.filter(({ student }) => isInSection(student, section)),
      ),
    ),
    rows,
    meanShare: shares.length > 0 ? mean(shares) : null,
  };
}
