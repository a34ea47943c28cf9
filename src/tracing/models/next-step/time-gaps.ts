// BiDKT+'s features of time: how long ago the student last worked, and last practised what is asked.
import { askedAt, DAY, firstAfter, HOUR } from '../../clock';
import type { Tokens } from '../../vocabulary';
import type { Asked } from './step-batch';

/** Practice is counted within each of these spans before the question. */
const WINDOWS = [HOUR, DAY, 7 * DAY, 30 * DAY];
/** What is left of the last practice, and of all of it, is given for memories that last this long. */
const LIFETIMES = [DAY, 4 * DAY, 16 * DAY];

/** 0 for no gap, about 1 for a day, and about 2 for a month. */
const scaledGap = (seconds: number): number => 0.3 * Math.log1p(seconds / HOUR);
const scaledCount = (count: number): number => 0.5 * Math.log1p(count);
const rests = (previous: number, time: number): boolean => askedAt(previous, time) > previous;

/** When a student worked: overall, on one skill or on one item. */
class Sittings {
  last = NaN;
  count = 0;
  /** The break before the latest sitting. */
  rest = 0;
  /** The responses in the latest sitting. */
  responses = 0;

  add(time: number): void {
    if (this.count === 0 || rests(this.last, time)) {
      this.rest = this.count++ === 0 ? 0 : time - this.last;
      this.responses = 0;
    }
    this.responses++;
    this.last = time;
  }
}

export class TimeGaps {
  static readonly count = 5;
  private readonly sittings = new Sittings();
  private lastGap = 0;
  private lastResult = 0;

  observe({ clock, correct }: Tokens, row: number): void {
    const time = clock?.answered[row] ?? NaN;
    if (Number.isNaN(time)) return;
    this.lastGap = time - this.sittings.last || 0;
    this.lastResult = 2 * correct[row] - 1;
    this.sittings.add(time);
  }

  describe({ time }: Asked, into: Float32Array, at: number): void {
    const { last, rest, responses } = this.sittings;
    if (!(time >= last)) return;
    const isNew = rests(last, time);
    // An earlier gap within a sitting is about the time that its response took.
    const pace = this.lastGap > 0 && responses > 1 ? 0.5 * Math.log(this.lastGap / 30) : 0;
    into[at++] = scaledGap(time - last);
    into[at++] = scaledGap(isNew ? time - last : rest);
    into[at++] = isNew ? 0 : scaledCount(responses);
    into[at++] = Math.max(-2, pace);
    into[at] = Math.max(-2, pace) * this.lastResult;
  }
}

/** A student's practice of one skill, in time. */
class Trace {
  static readonly count = 5 + 2 * WINDOWS.length + 3 * LIFETIMES.length;
  private readonly sittings = new Sittings();
  private readonly times: number[] = [];
  /** How many of the first so many responses were right. */
  private readonly rightAmong = [0];
  /** For each lifetime, the right and the wrong answers as they stood at the last practice. */
  private readonly faded = new Float64Array(2 * LIFETIMES.length);
  private lastRight = NaN;
  /** The longest break that ended in a right answer. */
  private longestRecall = 0;

  add(time: number, correct: number): void {
    const gap = time - this.sittings.last || 0;
    LIFETIMES.forEach((lifetime, index) => {
      const left = Math.exp(-gap / lifetime);
      this.faded[2 * index] = this.faded[2 * index] * left + correct;
      this.faded[2 * index + 1] = this.faded[2 * index + 1] * left + 1 - correct;
    });
    this.sittings.add(time);
    this.rightAmong.push(this.rightAmong[this.times.push(time) - 1] + correct);
    if (!correct) return;
    this.lastRight = time;
    this.longestRecall = Math.max(this.longestRecall, gap);
  }

  /** Adds `share` of each feature. */
  describe(time: number, share: number, into: Float32Array, at: number): void {
    const { times, rightAmong, sittings } = this;
    const gap = time - sittings.last;
    if (!(gap >= 0)) return;
    into[at++] += share * scaledGap(gap);
    into[at++] += share * scaledGap(time - (Number.isNaN(this.lastRight) ? times[0] : this.lastRight));
    into[at++] += share * scaledGap(sittings.rest);
    into[at++] += share * scaledGap(this.longestRecall);
    into[at++] += share * scaledCount(sittings.count);
    for (const window of WINDOWS) {
      const older = firstAfter(times, time - window);
      const right = rightAmong[times.length] - rightAmong[older];
      into[at++] += share * scaledCount(right);
      into[at++] += share * scaledCount(times.length - older);
    }
    for (const [index, lifetime] of LIFETIMES.entries()) {
      const left = Math.exp(-gap / lifetime);
      into[at++] += share * left;
      into[at++] += share * scaledCount(left * this.faded[2 * index]);
      into[at++] += share * scaledCount(left * this.faded[2 * index + 1]);
    }
  }
}

/** Each feature is the mean over the single skills that are asked about. The last is the gap since the item itself. */
export class SkillGaps {
  static readonly count = Trace.count + 1;
  private readonly traces = new Map<number, Trace>();
  private readonly itemTimes = new Map<number, number>();

  constructor(private readonly singleSkillSets: number[][]) {}

  observe({ clock, skill, item, correct }: Tokens, row: number): void {
    const time = clock?.answered[row] ?? NaN;
    if (Number.isNaN(time)) return;
    if (item[row]) this.itemTimes.set(item[row], time);
    for (const single of this.singleSkillSets[skill[row]]) {
      if (!this.traces.has(single)) this.traces.set(single, new Trace());
      this.traces.get(single)?.add(time, correct[row]);
    }
  }

  describe({ skill, item, time }: Asked, into: Float32Array, at: number): void {
    const singles = this.singleSkillSets[skill];
    for (const single of singles) this.traces.get(single)?.describe(time, 1 / singles.length, into, at);
    const itemGap = time - (this.itemTimes.get(item) ?? NaN);
    if (itemGap > 0) into[at + Trace.count] = scaledGap(itemGap);
  }
}
