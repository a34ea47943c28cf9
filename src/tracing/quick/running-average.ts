import type { Log } from '../log';
import { type Follow, forEachRow, skillFollower } from './follower';

/** What is left of a response's weight after the next one on its skill. */
const DECAY = 0.9;
/** An average starts from the class's success rate, which counts as this many responses. */
const START_WEIGHT = 2;

/** Less than the number of responses, since older ones weigh less. */
export const effectiveSampleSize = (responses: number): number => START_WEIGHT + (1 - DECAY ** responses) / (1 - DECAY);

/** Each skill's success rate among these students, drawn a little towards a half. */
export function fitRunningAverage(log: Log, students: readonly number[]): Float64Array {
  const right = new Float64Array(log.skills.length).fill(1);
  const responses = new Float64Array(log.skills.length).fill(2);
  for (const student of students) {
    forEachRow(log, student, (row, skills) => {
      for (const skill of skills) {
        right[skill] += log.correct[row];
        responses[skill]++;
      }
    });
  }
  return right.map((count, skill) => count / responses[skill]);
}

export function followRunningAverage(successRates: Float64Array): Follow {
  return () => {
    const right = new Float64Array(successRates.length);
    const responses = new Float64Array(successRates.length);
    return skillFollower(
      (skill) => (right[skill] + START_WEIGHT * successRates[skill]) / (responses[skill] + START_WEIGHT),
      (skill, correct) => {
        right[skill] = DECAY * right[skill] + correct;
        responses[skill] = DECAY * responses[skill] + 1;
      },
    );
  };
}
