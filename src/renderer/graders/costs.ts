// Words for what a ready grader costs: its download, and its time for a class.
import type { AssignmentOverview, GraderCosts } from '../../api/types';
import { isClosed } from '../../classroom/closed';
import { countOf } from '../../common/wording';
import { duration, megabytes, roughDuration } from '../shared/format';

/** A grader reads each written answer once for each reference and key point. */
function readingsIn({ questions }: AssignmentOverview): number {
  return questions
    .filter((question) => !isClosed(question))
    .reduce(
      (total, { counts, references, rubric }) =>
        total + (counts.marked + counts.unmarked) * (references.length + rubric.length),
      0,
    );
}

/** Empty for a grader that needs no download. Without an assignment, the time is for a typical class. */
export function describeCost(id: string, costs: GraderCosts, assignment?: AssignmentOverview): string {
  const cost = costs.graders.find((grader) => grader.id === id);
  if (!cost) return '';
  const { students, questions } = costs.typicalClass;
  const own = assignment ? readingsIn(assignment) : 0;
  const seconds = cost.secondsToOpen + cost.secondsPerReading * (own || students * questions);
  const work = own ? 'this assignment' : `${countOf(students, 'student')} and ${countOf(questions, 'question')}`;
  const time = seconds < 55 ? duration(Math.ceil(seconds / 5) * 5) : roughDuration(seconds);
  return `${megabytes(cost.bytes)}. About ${time} for ${work} on this computer.`;
}

export function describeRecommendation({ lacks }: GraderCosts): string {
  if (lacks === 'memory') return 'The larger grader would take too much of its memory.';
  return lacks === 'speed' ? 'The larger grader would be slow.' : '';
}
