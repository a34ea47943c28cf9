// What the points on a sheet are out of, where only the assignment may know.
import { displayNames } from '../../answers/students/roster';
import type { Submissions } from '../../answers/types';
import { someOf } from '../../common/wording';
import type { Destination, QuestionPlace } from './types';

type Stored = Pick<Destination, 'assignment' | 'sources'>;

/** The sheet's own, or a table of questions', or the stored question's unless that is a default or a guess. */
export function sheetMaximum(
  { assignment, sources }: Stored,
  { maxima, questions }: Submissions,
  position: number,
  place: QuestionPlace,
): number | null {
  const stored = assignment?.questions.find(({ id }) => id === place);
  const isKnown = stored && !['nobody', 'inferred'].includes(sources[stored.id]?.points ?? '');
  return maxima?.[position] ?? questions[position].points ?? (isKnown ? stored.points : null);
}

export interface SheetCheck {
  /** By the question's position. */
  maxima: (number | null)[];
  /** Why the sheet cannot be imported yet. */
  problem: string | null;
}

/** Null for files that are no sheet of points. */
export function checkSheet(
  destination: Stored,
  submissions: Submissions,
  placed: readonly { place: QuestionPlace }[],
): SheetCheck | null {
  const { traits, questions, answers, students } = submissions;
  if (!traits.isPointsSheet) return null;
  const maxima = questions.map((_, position) =>
    sheetMaximum(destination, submissions, position, placed[position].place),
  );
  const isKept = (position: number): boolean => placed[position].place !== 'left-out';
  const unknown = questions.filter((_, position) => isKept(position) && maxima[position] === null);
  if (unknown.length > 0) {
    const verb = unknown.length === 1 ? 'is' : 'are';
    return { maxima, problem: `Nothing says what ${someOf(unknown.map(({ label }) => label))} ${verb} out of.` };
  }
  const above = answers.find(({ question, lmsPoints = 0 }) => isKept(question) && lmsPoints > (maxima[question] ?? 0));
  if (!above) return { maxima, problem: null };
  const { student, question, lmsPoints } = above;
  const whose = `${displayNames(students)[student]} has ${lmsPoints} for "${questions[question].label}"`;
  return {
    maxima,
    problem: `${whose}, which is out of ${maxima[question]}. Correct the points, or what they are out of.`,
  };
}
