// The grading worksheet has the participant, the name and profile fields unless marking is anonymous, the status, the
// grade and its maximum or scale, whether it can be changed, the submission's time and text, and the grade's time and
// feedback. Groups, markers, due dates and a marking workflow add columns in between.

import { columnKey } from '../../../tables/header';
import { type ColumnShapes, headingsFrom, NUMBER } from '../column-shapes';
import { holdsMoodleTimes, profileHeadings } from './columns';

const PARTICIPANT = /^\D{2,}\d+$/;

/** The positions of the maximum grade, the submission's time and the grade's time, from which the others follow. */
function findFixedColumns(columns: ColumnShapes): { maximum: number; submitted?: number; graded: number } | undefined {
  const maximum = columns.positions.findLast(
    (at) =>
      at >= 3 &&
      columns.distinctCount(at) === 1 &&
      (columns.holds(at, NUMBER) || columns.holds(at, /\n/)) &&
      // Then comes "Yes" or "No", with or without the state of the workflow before it, and then a time.
      columns.holds(at + 1, /^[^\d-]+$/) &&
      [at + 2, at + 3].some((later) => holdsMoodleTimes(columns, later)),
  );
  if (maximum === undefined) return undefined;
  const times = columns.positions.filter((at) => at > maximum && holdsMoodleTimes(columns, at));
  return { maximum, submitted: times.length > 1 ? times[0] : undefined, graded: times[times.length - 1] };
}

export function worksheetHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  if (columns.has('last modified (grade)') || !columns.holds(0, PARTICIPANT)) return undefined;
  const fixed = findFixedColumns(columns);
  if (!fixed) return undefined;
  const { maximum, submitted, graded } = fixed;
  const hasRowPerStudent = columns.distinctCount(0) === columns.values(0).length;
  const hasYesOrNo = columns.distinctCount((submitted ?? graded) - 1) <= 2;
  const hasMoodleTimes = submitted !== undefined || columns.values(graded).includes('-');
  if (!hasRowPerStudent || !hasYesOrNo || !hasMoodleTimes) return undefined;
  const isHeaded = (at: number, heading: string): boolean => columnKey(columns.translated[at]) === columnKey(heading);

  const grade = maximum - 1;
  const status = columns.positions.slice(1, grade).findLast((at) => isHeaded(at, 'Status')) ?? grade - 1;
  const isNamed = status > 1 && columns.distinctCount(1) > columns.rows.length / 2;
  const headings = new Map([
    ...headingsFrom(0, isNamed ? ['Identifier', 'Full name'] : ['Identifier']),
    ...profileHeadings(columns, [0], isNamed ? columns.positions.slice(2, status) : []),
    ...headingsFrom(status, ['Status']),
    ...headingsFrom(grade, ['Grade', columns.holds(maximum, NUMBER) ? 'Maximum grade' : 'Scale']),
    ...headingsFrom((submitted ?? graded) - 1, ['Grade can be changed']),
    ...headingsFrom(graded, ['Last modified (grade)', 'Feedback comments']),
  ]);
  if (submitted === undefined) return headings;
  headings.set(submitted, 'Last modified (submission)');
  // Online text is the only kind of submission that Moodle itself exports. Among several, it is known only by its heading.
  if (graded === submitted + 2) headings.set(submitted + 1, 'Online text');
  return headings;
}
