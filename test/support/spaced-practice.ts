// Simulated logs of spaced practice, under several accounts of forgetting, so that no model is right by construction.
import { Random } from '../../src/common/random';
import { sigmoid } from '../../src/statistics/sigmoid';
import type { Log, Part } from '../../src/tracing/log';
import { LogBuilder } from '../../src/tracing/log-builder';

const DAY_MS = 86_400_000;
const FIRST_DAY = Date.UTC(2026, 0, 5, 9);
const ITEMS_PER_SKILL = 8;

/** One student's memory of one skill. Times are in days, and `ease` is that of the student and the item together. */
interface Memory {
  chance(day: number, ease: number): number;
  practise(day: number, correct: boolean): void;
}

/** `rate` is the skill's own, near 1. */
const MEMORIES = {
  /** Practice adds strength, which decays exponentially. */
  decay(rate: number): Memory {
    let strength = 0;
    let last = 0;
    const left = (day: number) => strength * Math.exp((-(day - last) * rate) / 6);
    return {
      chance: (day, ease) => sigmoid(ease - 1 + left(day)),
      practise(day, correct) {
        strength = Math.min(4, left(day) + (correct ? 0.8 : 0.5));
        last = day;
      },
    };
  },
  /** Recall halves with each half-life, which a success after a gap lengthens. */
  halfLife(rate: number): Memory {
    let halfLife = 3 / rate;
    let last = -Infinity;
    const recall = (day: number) => 2 ** (-(day - last) / halfLife);
    return {
      chance: (day, ease) => sigmoid(ease - 1.5 + 3.5 * recall(day)),
      practise(day, correct) {
        halfLife *= correct ? 1 + 1.5 * (1 - recall(day)) : 0.85;
        last = day;
      },
    };
  },
  /** Every practice leaves a trace that fades by a power law. */
  powerLaw(rate: number): Memory {
    const days: number[] = [];
    const activation = (day: number) => days.reduce((sum, then) => sum + (day - then + 0.1) ** (-0.5 * rate), 0.2);
    return { chance: (day, ease) => sigmoid(ease + Math.log(activation(day))), practise: (day) => void days.push(day) };
  },
  /** DAS3H's own account: log counts of attempts and successes in windows of time. */
  windows(rate: number): Memory {
    const earlier: { day: number; correct: boolean }[] = [];
    const effect = (day: number, window: number) => {
      const within = earlier.filter((then) => day - then.day < window);
      return 0.4 * Math.log1p(within.filter(({ correct }) => correct).length) + 0.05 * Math.log1p(within.length);
    };
    return {
      chance: (day, ease) => sigmoid([1 / 24, 1, 7, 30].reduce((sum, w) => sum + rate * effect(day, w), ease - 1.2)),
      practise: (day, correct) => void earlier.push({ day, correct }),
    };
  },
};

export type Forgetting = keyof typeof MEMORIES;
export const FORGETTING = Object.keys(MEMORIES) as Forgetting[];

export interface SpacedPractice {
  forgetting?: Forgetting;
  students?: number;
  responses?: number;
  skills?: number;
  /** The mean number of responses in a sitting. */
  sitting?: number;
  /** The median number of days between sittings. */
  gap?: number;
  /** The standard deviation of the students' ability, in log odds. */
  spread?: number;
  seed?: string;
  partOf?(student: number): Part | undefined;
}

/** Each time is the moment of answering, and wrong answers take longer and use more hints and attempts. */
export function spacedPractice(options: SpacedPractice = {}): Log {
  const { forgetting = 'decay', students = 300, responses = 100, skills = 10, sitting = 5, gap = 2 } = options;
  const random = new Random('spaced practice', options.seed ?? '', forgetting);
  const course = Array.from({ length: skills }, () => {
    const ease = 0.5 * random.normal();
    const items = Array.from({ length: ITEMS_PER_SKILL }, () => ease + 0.5 * random.normal());
    return { items, rate: Math.exp(0.3 * random.normal()) };
  });
  const builder = new LogBuilder(students * responses);
  for (let student = 0; student < students; student++) {
    builder.startStudent(`s${student}`, options.partOf?.(student));
    const ability = (options.spread ?? 0.7) * random.normal();
    const memories = course.map(({ rate }) => MEMORIES[forgetting](rate));
    for (let step = 0, day = 0, skill = 0; step < responses; step++) {
      const rests = step === 0 || random.chance(1 / sitting);
      if (rests) day += gap * Math.exp(1.2 * random.normal());
      if (rests || random.chance(0.6)) skill = random.below(skills);
      const item = random.below(ITEMS_PER_SKILL);
      const correct = random.chance(memories[skill].chance(day, ability + course[skill].items[item]));
      const duration = Math.ceil((correct ? 20 : 50) * Math.exp(0.5 * random.normal()));
      day += (1000 * duration) / DAY_MS;
      memories[skill].practise(day, correct);
      builder.add({
        skills: [`k${skill}`],
        item: `i${skill}-${item}`,
        time: FIRST_DAY + Math.round(day * DAY_MS),
        correct: Number(correct),
        duration,
        hints: correct ? 0 : random.below(3),
        attempts: correct ? 1 : 1 + random.below(3),
      });
    }
  }
  return builder.finish(true);
}
