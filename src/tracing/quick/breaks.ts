// The breaks between a student's sittings on each skill. Times are in milliseconds.
import { DAY_MS } from '../../tables/dates';

const HALF_FADED_MS = 14 * DAY_MS;
/** Responses this close to the start of a sitting belong to it. */
const SITTING_MS = DAY_MS / 2;

/** The share of what can fade that has gone after a break. It is 0 where the break is not known. */
export const fadedAfter = (gap: number): number => (gap > 0 ? 1 - 2 ** (-gap / HALF_FADED_MS) : 0);

export interface Sitting {
  start: number;
  /** How many sittings on the skill came before it. */
  earlier: number;
  /** Of the break before it. That holds for all of its responses, since nobody learns the answers during a quiz. */
  faded: number;
}

export class Breaks {
  private readonly latest = new Map<number, Sitting>();

  /** The sitting that a response at this time would belong to. */
  sittingAt(skill: number, time: number): Sitting {
    const latest = this.latest.get(skill) ?? { start: time, earlier: 0, faded: 0 };
    const gap = time - latest.start;
    return gap > SITTING_MS ? { start: time, earlier: latest.earlier + 1, faded: fadedAfter(gap) } : latest;
  }

  add(skills: readonly number[], time: number): void {
    if (Number.isFinite(time)) for (const skill of skills) this.latest.set(skill, this.sittingAt(skill, time));
  }
}
