// Which suggestions "Accept the rest" would store as marks.
import type { ClassQuestion, Mark, Score } from '../../api/types';
import { scoreOf } from '../../classroom/points';
import type { OpenQuestion } from './open-question.svelte';
import type { Offer } from './sample-check.svelte';
import { withoutMark } from './shared-marks';
import type { Answer } from './sheet.svelte';

function earnsTheSame(question: ClassQuestion, verdict: Mark, score: Score): boolean {
  const given = { kind: 'verdict', verdict, origin: 'accepted', markedAt: 0 } as const;
  return verdict === score.verdict && scoreOf(question, { status: 'answered', given }).points === score.points;
}

/**
 * What can be accepted once the grader has learnt from every mark so far. It leaves to the teacher what the grader
 * could not read, and what would earn other points than any marked member of its group.
 */
export async function freshOffer(open: OpenQuestion): Promise<Offer> {
  const { sheet, advice } = open;
  await sheet.settled();
  await advice.ask();
  const { groups = [], suggestions = {} } = advice.value ?? {};
  const offer = new Map<Answer, Mark>();
  for (const fullGroup of groups.map((ids) => sheet.find(ids))) {
    const marked = fullGroup.filter(({ marking }) => marking.given && !marking.pulledOut);
    const scores = [
      ...new Map(marked.map(({ marking: { score } }) => [`${score.verdict} ${score.points}`, score])).values(),
    ];
    for (const answer of withoutMark(fullGroup)) {
      const verdict = suggestions[answer.id]?.mark;
      if (!verdict || open.unreadReason(answer)) continue;
      if (answer.marking.pulledOut || scores.every((score) => earnsTheSame(sheet.question, verdict, score)))
        offer.set(answer, verdict);
    }
  }
  return offer;
}

export const isSameOffer = (a: Offer, b: Offer): boolean =>
  a.size === b.size && [...a].every(([answer, mark]) => b.get(answer) === mark);
