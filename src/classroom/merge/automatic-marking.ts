// Tells whether the LMS marks a question by itself. Only then is a 0 a score, since Canvas writes "not marked yet" as 0 too.
import type { StatedKind } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { isSlipFor } from '../../questions/terms/slips';
import { parseNumber } from '../../tables/numbers';
import { normalised } from './compare-texts';
import type { ScoredAnswer } from './scored-answers';

const LONGEST_CLOSED_ANSWER = 20;
/** Fewer students than this can each pick another of a question's long choices. */
const FEWEST_TO_JUDGE = 6;
/** A choice has only so many wrong options. */
const MOST_LONE_ZEROS = 3;
/** A teacher may well accept a number that is this near, as a share of the right one. */
const ROUNDING = 0.01;
const LETTER = /^\(?[a-h][.)]?$/;

type Scored = Pick<ScoredAnswer, 'status' | 'text' | 'points'>;

interface MarkingEvidence {
  answers: readonly Scored[];
  /** Whether those are all the class's answers. Of a question that is left out, only the files' own are known. */
  isWholeClass: boolean;
  references: readonly string[];
  statedKind: StatedKind | undefined;
  /** What the LMS marks the question out of, if the files say. */
  maximum: number | null;
  wasAutomatic: boolean;
}

const keyOf = (text: string): string => normalised(text).toLowerCase();
const wordsOf = (key: string): string => key.replace(/[.!()"“”]/g, '').trim();

/** Most are brief or repeated, as choices and numbers are. */
function areMostlyClosed(written: readonly Scored[]): boolean {
  const closed = [...groupBy(written, ({ text }) => keyOf(text))].flatMap(([text, alike]) =>
    alike.length > 1 || (text.length <= LONGEST_CLOSED_ANSWER && text.split(' ').length <= 2) ? alike : [],
  );
  return closed.length > written.length / 2;
}

/** "The mitochondria" restates "mitochondria", "b)" restates "B", and 3.142 restates 3.14. */
function restates(key: string, right: string): boolean {
  const number = parseNumber(key);
  const rightNumber = parseNumber(right);
  if (!Number.isNaN(number + rightNumber)) {
    const areWhole = Number.isInteger(number) && Number.isInteger(rightNumber);
    return Math.abs(number - rightNumber) <= (areWhole ? 0 : Math.abs(rightNumber) * ROUNDING);
  }
  const [shorter, longer] = [key, right].map(wordsOf).sort((a, b) => a.length - b.length);
  return LETTER.test(shorter) ? shorter === longer : ` ${longer} `.includes(` ${shorter} `);
}

/**
 * Whether the zeros may be answers that a teacher has yet to reach. A choice's wrong answers repeat, while a right answer
 * in a student's own words is often the only one of its kind.
 */
function mayBeUnreached(written: readonly Scored[], references: readonly string[]): boolean {
  const zeros = written.flatMap(({ text, points }) => (points === 0 ? keyOf(text) : []));
  const earning = written.flatMap(({ text, points }) => ((points ?? 0) > 0 ? keyOf(text) : []));
  const right = [...new Set([...earning, ...references.map(keyOf)])];
  const alike = [...groupBy(zeros, (key) => key)];
  if (alike.some(([key]) => right.some((each) => restates(key, each)))) return true;
  if ([...zeros, ...earning].every((key) => LETTER.test(key) || !Number.isNaN(parseNumber(key)))) return false;

  const lone = alike.flatMap(([key, { length }]) => (length === 1 ? key : []));
  if (lone.length === 0) return false;
  const repeating = [...groupBy(earning, (key) => key).values()].filter(({ length }) => length > 1).flat();
  return (
    repeating.length <= earning.length / 2 ||
    lone.length > Math.min(MOST_LONE_ZEROS, written.length / 3) ||
    lone.some((key) => right.some((each) => isSlipFor(key, each, [])))
  );
}

/** A question that everyone got wrong looks like one that nobody has marked, unless the export states its kind. */
export function looksAutomatic(evidence: MarkingEvidence): boolean {
  const { answers, isWholeClass, references, statedKind, maximum, wasAutomatic } = evidence;
  const written = answers.filter(({ status, points }) => status === 'answered' && points !== null);
  if (written.length === 0) return wasAutomatic;
  if (statedKind === 'written') return false;
  const hasGivenPoints = wasAutomatic || written.some(({ points }) => points);
  if (statedKind) return hasGivenPoints || Boolean(maximum);
  if (!hasGivenPoints) return false;
  if (wasAutomatic && !isWholeClass && written.length < FEWEST_TO_JUDGE) return true;
  // A reference that is added later is the teacher's own leniency, and says nothing of the LMS.
  const given = wasAutomatic ? [] : references;
  return areMostlyClosed(answers.filter(({ status }) => status === 'answered')) && !mayBeUnreached(written, given);
}
