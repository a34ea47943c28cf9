// Which suggestions "Accept the rest" would store as marks.
import type { Decision, Score } from '../../api/types';
import { scoreOfDecision } from '../../classroom/points';
import { decisionOfSuggestion } from '../../classroom/ticks';
import type { OpenQuestion } from './open-question.svelte';
import type { Offer } from './sample-check.svelte';
import { withoutMark } from './shared-marks';
import type { Answer } from './sheet.svelte';

const earnsTheSame = (a: Score, b: Score): boolean => a.verdict === b.verdict && a.points === b.points;

/**
 * What can be accepted once the grader has learnt from every mark so far. It leaves to the teacher what the grader
 * could not read, and what would earn other points than any marked member of its group.
 */
export async function freshOffer(open: OpenQuestion): Promise<Offer> {
  const { sheet, advice } = open;
  await sheet.settled();
  await advice.ask();
  const { groups = [] } = advice.value ?? {};
  const offer = new Map<Answer, Decision>();
  for (const fullGroup of groups.map((ids) => sheet.find(ids))) {
    const marked = fullGroup.filter(({ marking }) => marking.given && !marking.pulledOut);
    const scores = [
      ...new Map(marked.map(({ marking: { score } }) => [`${score.verdict} ${score.points}`, score])).values(),
    ];
    for (const answer of withoutMark(fullGroup)) {
      const suggestion = open.suggestions[answer.id];
      if (!suggestion || open.unreadReason(answer)) continue;
      const decision = decisionOfSuggestion(suggestion);
      const suggested = scoreOfDecision(sheet.question, decision);
      if (answer.marking.pulledOut || scores.every((score) => earnsTheSame(suggested, score)))
        offer.set(answer, decision);
    }
  }
  return offer;
}

export const isSameOffer = (a: Offer, b: Offer): boolean =>
  a.size === b.size && [...a].every(([answer, decision]) => JSON.stringify(b.get(answer)) === JSON.stringify(decision));
