import { mean } from '../../statistics/summary';
import type { Log } from '../log';

/** Follows one student through their responses. Skills and items are indices into the log that was fitted. */
export interface Follower {
  /** The chance of a right response, given only what has been observed. */
  predict(skills: readonly number[], item: number): number;
  /** The chance of a right response to an item of average difficulty for the skill. */
  mastery(skill: number): number;
  /** How many responses `mastery` draws on: those on the skill, and those on others. */
  evidence(skill: number): { own: number; others: number };
  observe(skills: readonly number[], correct: number): void;
  /** In a model that forgets: time moves on to this one of the log's, and never back. */
  advanceTo?(time: number): void;
}

/** Starts on a new student. Nothing that a follower observes changes the fitted parameters. */
export type Follow = () => Follower;

export function forEachRow(log: Log, student: number, visit: (row: number, skills: number[]) => void): void {
  for (let row = log.starts[student]; row < log.starts[student + 1]; row++) {
    visit(row, log.skillSets[log.skillSet[row]]);
  }
}

/** Writes the chance of each of a student's rows into `chances`. A row is predicted before it is observed. */
export function predictStudent(follow: Follow, log: Log, student: number, chances: Float32Array): void {
  const follower = follow();
  forEachRow(log, student, (row, skills) => {
    follower.advanceTo?.(log.time[row]);
    chances[row] = follower.predict(skills, log.item[row]);
    follower.observe(skills, log.correct[row]);
  });
}

/** For a model that knows nothing of items: a response on several skills gets the mean of their chances. */
export function skillFollower(
  mastery: Follower['mastery'],
  update: (skill: number, correct: number) => void,
): Follower {
  const responses: number[] = [];
  return {
    mastery,
    evidence: (skill) => ({ own: responses[skill] ?? 0, others: 0 }),
    predict: (skills) => mean(skills.map((skill) => mastery(skill))),
    observe(skills, correct) {
      for (const skill of skills) {
        update(skill, correct);
        responses[skill] = (responses[skill] ?? 0) + 1;
      }
    },
  };
}
