// Which suggestions "Accept the rest" would store as marks.
import type { Decision, Score } from '../../api/types';
import { scoreOfDecision } from '../../classroom/points';
import { decisionOfSuggestion } from '../../classroom/ticks';
import { fullGroupsOf } from './merged-groups';
import type { OpenQuestion } from './open-question.svelte';
import { isKeptForTeacher } from './rows';
import type { Offer } from './sample-check.svelte';
import { withoutMark } from './shared-marks';
import type { Answer } from './sheet.svelte';

const earnsTheSame = (a: Score, b: Score): boolean => a.verdict === b.verdict && a.points === b.points;

const isSameDecision = (a: Decision, b?: Decision): boolean => JSON.stringify(a) === JSON.stringify(b);

/**
 * What can be accepted once the grader has learnt from every mark so far. It leaves to the teacher what the grader
 * could not read, what is flagged or in conflict, and what would be marked otherwise than an identical answer.
 */
export async function freshOffer(open: OpenQuestion): Promise<Offer> {
  const { sheet, advice } = open;
  await sheet.settled();
  await advice.ask();
  const offer = new Map<Answer, Decision>();
  for (const fullGroup of fullGroupsOf(sheet, advice.value?.groups)) {
    const marked = fullGroup.filter(({ marking }) => marking.given && !marking.pulledOut);
    const scores = [
      ...new Map(marked.map(({ marking: { score } }) => [`${score.verdict} ${score.points}`, score])).values(),
    ];
    const readable = withoutMark(fullGroup).flatMap((answer) => {
      const suggestion = open.suggestions[answer.id];
      const isWanted = answer.isListed && !answer.isSetAside && !isKeptForTeacher(answer) && !open.unreadReason(answer);
      return suggestion && isWanted ? { answer, decision: decisionOfSuggestion(suggestion) } : [];
    });
    const members = readable.filter(({ answer }) => !answer.marking.pulledOut);
    const isConsistent = members.every(
      ({ decision }) =>
        isSameDecision(decision, members[0].decision) &&
        scores.every((score) => earnsTheSame(scoreOfDecision(sheet.question, decision), score)),
    );
    for (const { answer, decision } of readable)
      if (isConsistent || answer.marking.pulledOut) offer.set(answer, decision);
  }
  return offer;
}

export const isSameOffer = (a: Offer, b: Offer): boolean =>
  a.size === b.size && [...a].every(([answer, decision]) => isSameDecision(decision, b.get(answer)));
