import type { ClassQuestion, Mark, Score } from '../../api/types';
import { scoreOf } from '../../classroom/points';
import type { OpenQuestion } from './open-question.svelte';
import { newcomersIn, precedentFor } from './shared-marks';
import type { Answer } from './sheet.svelte';

/** The marks that accepting would store. */
export type Offer = ReadonlyMap<Answer, Mark>;

function earnsTheSame(question: ClassQuestion, verdict: Mark, due: Score): boolean {
  const given = { kind: 'verdict', verdict, origin: 'accepted', markedAt: 0 } as const;
  return verdict === due.verdict && scoreOf(question, { status: 'answered', given }).points === due.points;
}

/**
 * What can be accepted once the grader has learnt from every mark so far. It leaves to the teacher what the grader
 * could not read, and what would earn other points than the rest of its group.
 */
export async function freshOffer(open: OpenQuestion): Promise<Offer> {
  const { sheet, advice } = open;
  await sheet.settled();
  await advice.ask();
  const { groups = [], suggestions = {} } = advice.value ?? {};
  const offer = new Map<Answer, Mark>();
  for (const family of groups.map((ids) => sheet.find(ids))) {
    const waiting = newcomersIn({ answers: family });
    const members = waiting.filter(({ marking }) => !marking.pulledOut);
    const precedent = precedentFor(members, family)?.marking.score;
    for (const answer of waiting) {
      const verdict = suggestions[answer.id]?.mark;
      if (!verdict || open.whyUnread(answer)) continue;
      if (!precedent || answer.marking.pulledOut || earnsTheSame(sheet.question, verdict, precedent))
        offer.set(answer, verdict);
    }
  }
  return offer;
}

export const areSame = (a: Offer, b: Offer): boolean =>
  a.size === b.size && [...a].every(([answer, mark]) => b.get(answer) === mark);
