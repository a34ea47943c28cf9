import type { Mark } from '../../grading/types';
import type { MarkOrigin } from '../types';
import type { MarksById } from './types';

const OWN_ORIGINS: readonly MarkOrigin[] = ['single', 'group', 'sample'];

/** Whether the teacher judged the answer herself. Other marks only repeat a grader, a rule or a file. */
export const isOwnDecision = ({ origin }: { origin: MarkOrigin }): boolean => OWN_ORIGINS.includes(origin);

/**
 * Only her own decisions teach, and a group's mark is one decision, so it counts once.
 * `groups` holds indices into `marks`, and the result is in the order of `marks`.
 */
export function marksToLearnFrom(
  groups: readonly number[][],
  marks: readonly MarksById[number][],
): (Mark | undefined)[] {
  const toLearnFrom = marks.map((): Mark | undefined => undefined);
  for (const group of groups) {
    const groupMarks = new Set<Mark>();
    for (const index of group) {
      const given = marks[index];
      if (!given || !isOwnDecision(given) || (given.origin === 'group' && groupMarks.has(given.mark))) continue;
      if (given.origin === 'group') groupMarks.add(given.mark);
      toLearnFrom[index] = given.mark;
    }
  }
  return toLearnFrom;
}
