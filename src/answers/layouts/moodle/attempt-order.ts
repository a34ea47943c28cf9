import { groupBy } from '../../../common/group-by';
import { Refusal } from '../../../common/refusal';
import type { Attempt } from '../../format';
import { namesSomeone } from '../../students/identifiers';
import { readAttemptTimes } from '../../times/attempt-times';
import { numbersIn } from '../../times/worded-times';

/** Orders times in an unknown language. Undefined unless all have the same words, and so the same month. */
function minutesIntoMonth(texts: string[]): number[] | undefined {
  const numbers = texts.map(numbersIn);
  const wordings = new Set(texts.map((text) => text.replace(/\p{Nd}+|\s/gu, '')));
  if (wordings.size > 1 || numbers.some((own) => own.length !== 4 || own[1] !== numbers[0][1])) return undefined;
  return numbers.map(([day, , hour, minute]) => (day * 24 + hour) * 60 + minute);
}

/**
 * Numbers each student's attempts, since the report has no numbers and no fixed order. Completion times are only to the
 * minute, so the start breaks a tie. `starts` has one time for each attempt.
 */
export function numberAttempts(attempts: Attempt[], starts: string[], file: string): void {
  const endTimes = readAttemptTimes(attempts, file).times;
  const started = starts.map((time) => ({ time }));
  const startTimes = readAttemptTimes(started, file).times;
  const timed = attempts
    .map((attempt, at) => ({
      attempt,
      written: attempt.time || starts[at],
      time: attempt.time ? endTimes[at] : startTimes[at],
      start: startTimes[at] ?? 0,
    }))
    .filter(({ attempt, written }) => written && attempt.answers.size > 0 && namesSomeone(attempt.identity));

  const byStudent = groupBy(timed, ({ attempt }) => JSON.stringify([attempt.identity, attempt.unfinished]));
  for (const own of byStudent.values()) {
    if (own.length < 2) continue;
    const unread = own.find(({ time }) => time === null);
    const times = unread ? minutesIntoMonth(own.map(({ written }) => written)) : own.map(({ time }) => time ?? 0);
    if (!times) {
      const lines = own.map(({ attempt }) => attempt.line).join(', ');
      throw new Refusal(
        `Lines ${lines} of ${file} are one student's attempts, and the time "${unread?.written}" cannot be read to tell which is the latest. Remove the earlier ones, or download the responses with Moodle set to English.`,
      );
    }
    const ranked = own.map(({ attempt, start }, at) => ({ attempt, start, time: times[at] }));
    for (const { attempt, start, time } of ranked) {
      attempt.number = 1 + ranked.filter((other) => (other.time - time || other.start - start) < 0).length;
    }
  }
}
