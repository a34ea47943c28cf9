// Drafts a rubric from the sentences of a reference, for the teacher to edit.
import { randomUUID } from 'node:crypto';
import { splitSentences } from '../text/sentences';
import { wordsOf } from '../text/words';
import { sumPoints } from './points';
import { RUBRIC_KEYS } from './revise-question';
import type { KeyPoint } from './types';

/** Leaves some keys free for deductions. */
const MOST_KEY_POINTS = 8;
const BULLET = /^(?:[-–•*·]|\(?(?:\d{1,2}|[a-z])[.)])\s+/;
/** "There are two reasons:" only leads into a list. */
const LEAD_IN = /:$/;
/** A bare "No." says nothing without its reason. */
const BARE_REPLY = /^(?:yes|no|true|false)\W*$/i;
/** The roundest first. */
const POINT_STEPS = [1, 0.5, 0.25, 0.1, 0.05, 0.01];

/** The texts of the key points that it would give. */
export function statementsIn(reference: string): string[] {
  const sentences = splitSentences(reference)
    .map((sentence) => sentence.replace(BULLET, ''))
    .filter((sentence) => wordsOf(sentence).length > 0 && !LEAD_IN.test(sentence));
  const statements = [...new Set(sentences)];
  const joinWithNext = (place: number): unknown =>
    statements.splice(place, 2, statements.slice(place, place + 2).join(' '));
  if (BARE_REPLY.test(statements[0] ?? '')) joinWithNext(0);
  while (statements.length > MOST_KEY_POINTS) {
    const pairLengths = statements.slice(1).map((next, place) => statements[place].length + next.length);
    joinWithNext(pairLengths.indexOf(Math.min(...pairLengths)));
  }
  return statements;
}

/** Round amounts that add up to `total`, the larger first. None is more than half as much again as another. */
function sharesOf(total: number, count: number): number[] {
  const divides = (step: number): boolean => {
    const steps = sumPoints([total / step]);
    return Number.isInteger(steps) && (steps % count === 0 || steps >= 2 * count);
  };
  const step = POINT_STEPS.find(divides) ?? total / count;
  const steps = Math.round(total / step);
  const others = Array.from({ length: count - 1 }, (_, place) =>
    sumPoints([step * Math.floor((steps + count - 2 - place) / count)]),
  );
  return [sumPoints([total, -sumPoints(others)]), ...others];
}

/** Empty unless the reference says at least two things. */
export function firstRubric(reference: string, points: number): KeyPoint[] {
  const statements = statementsIn(reference);
  if (statements.length < 2) return [];
  const shares = sharesOf(points, statements.length);
  return statements.map((text, place) => ({ id: randomUUID(), text, points: shares[place], key: RUBRIC_KEYS[place] }));
}
