import type { ClassQuestion, Mark, Score } from '../../api/types';
import { scoreOf } from '../../classroom/points';
import type { OpenQuestion } from './open-question.svelte';
import type { Offer } from './sample-check.svelte';
import { newcomersIn } from './shared-marks';
import type { Answer } from './sheet.svelte';

function earnsTheSame(question: ClassQuestion, verdict: Mark, due: Score): boolean {
  const given = { kind: 'verdict', verdict, origin: 'accepted', markedAt: 0 } as const;
  return verdict === due.verdict && scoreOf(question, { status: 'answered', given }).points === due.points;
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
  for (const family of groups.map((ids) => sheet.find(ids))) {
    const marked = family.filter(({ marking }) => marking.given && !marking.pulledOut);
    const scores = [
      ...new Map(marked.map(({ marking: { score } }) => [`${score.verdict} ${score.points}`, score])).values(),
    ];
    for (const answer of newcomersIn({ answers: family })) {
      const verdict = suggestions[answer.id]?.mark;
      if (!verdict || open.whyUnread(answer)) continue;
      if (answer.marking.pulledOut || scores.every((score) => earnsTheSame(sheet.question, verdict, score)))
        offer.set(answer, verdict);
    }
  }
  return offer;
}

export const areSame = (a: Offer, b: Offer): boolean =>
  a.size === b.size && [...a].every(([answer, mark]) => b.get(answer) === mark);
