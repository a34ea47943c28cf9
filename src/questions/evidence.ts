// What a class's answers show of how they were given.
import { countsOf } from '../text/counts';
import { unpunctuated } from './terms/words';

const MOST_OPTIONS = 6;

/** From 0 to 1, and 0 if there are none. */
export function shareOf(answers: readonly string[], test: (answer: string) => boolean): number {
  let passed = 0;
  for (const [answer, count] of countsOf(answers)) if (test(answer)) passed += count;
  return passed / Math.max(1, answers.length);
}

/** Few answers, repeated to the letter. Typed ones differ here and there in their capitals, spaces and stops. */
export function lookPicked(answers: readonly string[], most = MOST_OPTIONS): boolean {
  const distinct = new Set(answers.map((answer) => answer.trim()));
  if (distinct.size === 0 || distinct.size > most) return false;
  const loosely = [...distinct].map((answer) => unpunctuated(answer).toLowerCase().replaceAll(' ', ''));
  return new Set(loosely).size === distinct.size;
}
