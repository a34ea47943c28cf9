import type { Log } from '../log';
import { type Follow, forEachRow, skillFollower } from './follower';

/** What is left of a response's weight after the next one on its skill. */
const FADE = 0.9;
/** The share that an average starts from is worth this many responses. */
const START_WEIGHT = 2;

/** How many responses an estimate is worth after this many, since older ones say less of the student today. */
export const weightOf = (responses: number): number => START_WEIGHT + (1 - FADE ** responses) / (1 - FADE);

/** Each skill's share of right responses among these students, drawn a little towards a half. */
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

export function followRunningAverage(shares: Float64Array): Follow {
  return () => {
    const right = new Float64Array(shares.length);
    const responses = new Float64Array(shares.length);
    return skillFollower(
      (skill) => (right[skill] + START_WEIGHT * shares[skill]) / (responses[skill] + START_WEIGHT),
      (skill, correct) => {
        right[skill] = FADE * right[skill] + correct;
        responses[skill] = FADE * responses[skill] + 1;
      },
    );
  };
}
