// What the list and the panel say of a closed question's answer.
import type { Assessment, Decision, Scoring } from '../../api/types';
import { scoreOfDecision } from '../../classroom/points';
import { decisionOfRuling, earnTheSame, isOwnMark } from '../../classroom/rulings';
import type { Answer } from './sheet.svelte';
import { outOf } from './wording';

export const AS_BEFORE = 'As it was marked before';

interface Warning {
  /** For the list. */
  label: string;
  /** For the panel. */
  explanation: string;
}

/** "correct, 2/2". */
export function describeDecision(question: Scoring, decision: Decision): string {
  const { verdict, points } = scoreOfDecision(question, decision);
  return `${verdict}, ${outOf(points ?? 0, question.points)}`;
}

/** Undefined for an answer that does not need the teacher to look. */
export function warningOf(question: Scoring, assessment: Assessment & { answer: Answer }): Warning | undefined {
  const { standing, ruling, proposal, answer } = assessment;
  if (answer.isSetAside) return undefined;
  const { given } = answer.marking;
  const has = given && describeDecision(question, given);
  if (standing === 'undecided') {
    const why = ruling.share === null ? 'The rule cannot tell.' : 'You have marked this answer in different ways.';
    const kept = has ? ` It stays ${has}, as you confirmed earlier, until you mark it.` : '';
    return { label: 'For you to decide', explanation: `${why}${kept} Press 1, 2 or 3.` };
  }
  if (!proposal || !given) return undefined;
  const byRule = proposal.origin === 'rule';
  const wanted = describeDecision(question, proposal.decision);
  const instead = byRule ? `the rule says ${wanted}` : `you marked the same answer ${wanted}`;
  if (standing === 'outdated') {
    return {
      label: `Out of date: it is still ${has}`,
      explanation: `You confirmed ${has}, but now ${instead}. A brings every such mark up to date, and Enter only this one.`,
    };
  }
  if (standing !== 'disputed') return undefined;
  const source = given.origin === 'lms' ? 'The LMS scored this' : 'You accepted a suggestion of';
  // No digit gives other part credit than a half.
  const orTake = proposal.decision.kind === 'verdict' ? '' : `, or X and then Enter for ${wanted}`;
  return {
    label: `${byRule ? 'The rule says' : 'You marked it'} ${wanted}`,
    explanation: `${source} ${has}, but ${instead}. That stays until you press 1, 2 or 3${orTake}. Enter leaves it as it is.`,
  };
}

/** Whether the teacher's own mark is not what the rule says. */
export function isOverruled(question: Scoring, { ruling, answer }: Assessment & { answer: Answer }): boolean {
  const { given } = answer.marking;
  const byRule = decisionOfRuling(question, ruling);
  return given !== null && isOwnMark(given) && byRule !== undefined && !earnTheSame(question, given, byRule);
}
