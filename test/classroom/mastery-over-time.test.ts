import { describe, expect, it } from 'vitest';
import { Random } from '../../src/common/random';
import { logOf } from '../../src/classroom/mastery/class-log';
import { masteryOf, timelineOf } from '../../src/classroom/mastery/class-mastery';
import { interactionsOf } from '../../src/classroom/mastery/interactions';
import { reteachOf } from '../../src/classroom/mastery/reteach';
import { fitClassModel, traceClass, type TracedClass } from '../../src/classroom/mastery/trace-class';
import { trainingLogOf } from '../../src/classroom/mastery/training-log';
import type { ClassRecord } from '../../src/classroom/types';
import { DAY_MS } from '../../src/tables/dates';
import { showsForgetting } from '../../src/tracing/quick/forgetting-evidence';
import { againstTruth, estimatesIn } from '../support/against-truth';
import { type Memory, weeklyQuizzes } from '../support/weekly-quizzes';

const WEEK = 7 * DAY_MS;

const stored = (memory: Memory, seed = 0) => weeklyQuizzes(memory, seed).record;
const logOfClass = (record: ClassRecord) => logOf(record, interactionsOf(record));
const winnerOf = ({ method }: TracedClass) => method.kind === 'model' && method.trials[0].model;
const lastDate = ({ record }: TracedClass) => record.assignments.at(-1)!.date;
const chancesAt = (traced: TracedClass, asOf?: number) =>
  masteryOf({ ...traced, asOf }).rows.flatMap(({ chances }) => chances);

let cached: TracedClass;
const forgetful = () => (cached ??= traceClass(stored('fading')));

function redated(change: (place: number) => Partial<ClassRecord['assignments'][number]>): TracedClass {
  const { record } = forgetful();
  const assignments = record.assignments.map((assignment, place) => ({ ...assignment, ...change(place) }));
  return traceClass({ ...record, assignments: assignments.sort((a, b) => a.date - b.date) });
}

describe('in a class that forgets', () => {
  it('time is counted, as of the latest marks, and brings mastery nearer to the truth a month on', () => {
    const traced = forgetful();
    expect(winnerOf(traced)).toBe('forgetting');
    expect(reteachOf(traced, []).asOf).toBe(lastDate(traced));
    const errorOf = (one: TracedClass) => {
      const mastery = masteryOf({ ...one, asOf: lastDate(one) + 4 * WEEK });
      return againstTruth(estimatesIn(mastery, weeklyQuizzes('fading').truth(4))).error;
    };
    expect(errorOf(traced)).toBeLessThan(
      errorOf({ ...traced, ...fitClassModel({ ...traced.log, clockTimes: false }) }),
    );
  });

  it('a right answer raises mastery on every later day, and a wrong one and time lower it', () => {
    const random = new Random('guarantees');
    const start = forgetful().record.assignments[0].date + 4 * WEEK;
    for (let trial = 0; trial < 100; trial++) {
      const times = Array.from({ length: 5 }, () => start + random.below(60) * DAY_MS).sort((a, b) => a - b);
      const earlier = times.slice(0, random.below(4)).map((time) => ({ time, correct: random.below(2) }));
      const masteryAfter = (correct: number[], asOf: number) => {
        const follower = forgetful().follow();
        for (const response of [...earlier, ...correct.map((correct) => ({ time: times[3], correct }))]) {
          follower.advanceTo!(response.time);
          follower.observe([0], response.correct);
        }
        follower.advanceTo!(asOf);
        return follower.mastery(0);
      };
      expect(masteryAfter([1], times[4])).toBeGreaterThan(masteryAfter([], times[4]));
      expect(masteryAfter([0], times[4])).toBeLessThan(masteryAfter([], times[4]));
      expect(masteryAfter([], times[4] + WEEK)).toBeLessThan(masteryAfter([], times[4]));
    }
  });

  it.each([false, true])('a timeline (by date: %s) ends where the heat map is', (byDate) => {
    const traced = { ...forgetful(), asOf: lastDate(forgetful()) + 2 * WEEK };
    const [row] = masteryOf(traced).rows;
    const { skills } = timelineOf(traced, row.studentId, byDate);
    expect(skills.map(({ chances }) => chances.at(-1))).toMatchObject(
      row.chances.map((chance) => ({ chance, time: traced.asOf })),
    );
  });

  it('nothing after a date changes the figures as of it', () => {
    const { record } = forgetful();
    const asOf = record.assignments[5].date;
    const shorter = { ...record, assignments: record.assignments.slice(0, 6) };
    expect(masteryOf(traceClass(record, undefined, asOf))).toEqual({ ...masteryOf(traceClass(shorter)), asOf });
  });

  it('time is not counted if one quiz has only the date of its import, or all have one day', () => {
    const late = redated((place) => (place === 2 ? { date: Date.UTC(2026, 8), dateIsGuessed: true } : {}));
    expect(masteryOf(late).undated).toMatchObject([{ name: 'Quiz 3' }]);
    expect(trainingLogOf(late.record).time.every(Number.isNaN)).toBe(true);
    for (const traced of [late, redated((place) => ({ date: Date.UTC(2026, 8, 1, 10, 59 - place) }))]) {
      expect(winnerOf(traced)).toBe('logistic');
      expect(chancesAt(traced, Date.UTC(2030, 0))).toEqual(chancesAt(traced));
    }
  });
});

it.each(['none', 'uneven'] as const)('a class that does not forget (%s) shows no sign of it', (memory) => {
  for (const seed of [0, 1, 2]) expect(showsForgetting(logOfClass(stored(memory, seed)))).toBe(false);
});
