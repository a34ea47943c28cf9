// Sets a closed question's rulings beside its marks: what confirming would store, and what needs the teacher.
// The marking screen and the routes both ask here, so what is shown is what is stored.
import { groupBy } from '../common/group-by';
import type { Ruling } from '../questions/types';
import { ownMark } from './markers';
import { scoreOfDecision } from './points';
import type { ClassAnswer, Decision, GivenMark, MarkOrigin, QuestionDetails, Scoring } from './types';

/** A distinct answer's ruling. */
export interface RuledText extends Ruling {
  text: string;
  /** The teacher's mark of the same answer to this question in another assignment. */
  earlier?: Decision;
}

/** What a distinct answer should get: its ruling, or as a `group` mark what the teacher gave it in place of that. */
export interface Proposal {
  decision: Decision;
  origin: Extract<MarkOrigin, 'rule' | 'group'>;
}

/**
 * `proposed` has no mark yet, and `outdated` has a confirmed ruling that is no longer the proposal: confirming settles
 * both. It leaves `undecided`, which has no proposal, and `disputed`, whose score from the LMS or accepted suggestion
 * differs from the proposal.
 */
export type Standing = 'settled' | 'proposed' | 'outdated' | 'undecided' | 'disputed';

export interface Assessment {
  ruling: Ruling;
  proposal?: Proposal;
  standing: Standing;
}

type Assessed = Pick<ClassAnswer, 'id' | 'status' | 'text' | 'given'>;

/** An LMS rounds its scores to the hundredth in its own way. */
const ROUNDING = 0.0101;

/** Answers are the same only if they differ in nothing but spaces. Case can count: Co is not CO. */
export const distinctTextOf = ({ text }: { text: string }): string => text.normalize().trim().replace(/ +/g, ' ');

/** The answers that have a text, by `distinctTextOf`. */
export const distinctAnswers = <Answer extends Pick<ClassAnswer, 'status' | 'text'>>(
  answers: readonly Answer[],
): Map<string, Answer[]> =>
  groupBy(
    answers.filter(({ status }) => status === 'answered'),
    distinctTextOf,
  );

/** Changes with every edit that could change a ruling. */
export const ruleKeyOf = ({ text, references, kind }: QuestionDetails): string =>
  JSON.stringify([text, references, kind]);

/** Whether the teacher gave it herself, having seen the answer. */
export const isOwnMark = ({ origin }: GivenMark): boolean => !['rule', 'lms', 'accepted'].includes(origin);

export const canBeConfirmed = ({ standing }: Assessment): boolean => standing === 'proposed' || standing === 'outdated';

export const markOf = ({ decision, origin }: Proposal): GivenMark => ownMark(decision, origin);

/** Undefined if the rule cannot tell. */
export function decisionOfRuling({ points: outOf }: Scoring, { share }: Ruling): Decision | undefined {
  if (share === null) return undefined;
  if (share === 1 || share === 0) return { kind: 'verdict', verdict: share === 1 ? 'correct' : 'incorrect' };
  if (share === 0.5 || outOf === 0) return { kind: 'verdict', verdict: 'partial' };
  return { kind: 'points', points: Number((share * outOf).toFixed(2)), outOf, ticks: null };
}

/** False if either needs another look. */
export function earnTheSame(question: Scoring, ...decisions: [Decision, Decision]): boolean {
  const [a, b] = decisions.map((decision) => scoreOfDecision(question, decision));
  return a.verdict !== null && a.verdict === b.verdict && Math.abs((a.points ?? 0) - (b.points ?? 0)) < ROUNDING;
}

/**
 * Only a `group` mark is about the distinct answer: one that was given singly is about its student. Where the teacher
 * has marked the answer in two ways, nothing is proposed.
 */
function proposalFor(question: Scoring, ruled: RuledText, marks: readonly GivenMark[]): Proposal | undefined {
  const own: Decision[] = marks.filter(({ origin }) => origin === 'group');
  // A ruling that she confirmed here says more than what she did in another assignment.
  if (own.length === 0 && ruled.earlier && !marks.some(({ origin }) => origin === 'rule')) own.push(ruled.earlier);
  if (!own.every((decision) => earnTheSame(question, decision, own[0]))) return undefined;
  const byRule = decisionOfRuling(question, ruled);
  if (own.length > 0 && !(byRule && earnTheSame(question, byRule, own[0])))
    return { decision: own[0], origin: 'group' };
  return byRule && { decision: byRule, origin: 'rule' };
}

function standingOf(question: Scoring, given: GivenMark | null, proposal?: Proposal): Standing {
  if (!given) return proposal ? 'proposed' : 'undecided';
  if (isOwnMark(given)) return 'settled';
  if (!proposal) return given.origin === 'rule' ? 'undecided' : 'settled';
  if (earnTheSame(question, given, proposal.decision)) return 'settled';
  return given.origin === 'rule' ? 'outdated' : 'disputed';
}

/** By the answer's id, for each answer that has a ruling. `answers` are those of every section. */
export function assessAnswers(
  question: Scoring,
  rulings: readonly RuledText[],
  answers: readonly Assessed[],
): Map<number, Assessment> {
  const copiesOf = distinctAnswers(answers);
  const assessments = new Map<number, Assessment>();
  for (const ruling of rulings) {
    const copies = copiesOf.get(ruling.text) ?? [];
    const marks = copies.flatMap(({ given }) => given ?? []);
    const proposal = proposalFor(question, ruling, marks);
    for (const { id, given } of copies)
      assessments.set(id, { ruling, proposal, standing: standingOf(question, given, proposal) });
  }
  return assessments;
}
