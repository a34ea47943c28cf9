// BiDKT+'s features of how the earlier responses went: their durations, hints or attempts.
import type { Detail } from '../../log';
import type { Tokens } from '../../vocabulary';
import type { Asked } from './step-batch';

/** Each is near 0 for a usual response, and seldom beyond 2. */
const SCALES: Record<Detail, (value: number) => number> = {
  duration: (seconds) => 0.6 * Math.log((1 + Math.min(seconds, 1800)) / 30),
  hints: (count) => Math.log1p(Math.min(count, 20)),
  attempts: (count) => Math.log((1 + Math.min(count, 20)) / 2),
};

/** How far each response moves the running means. */
const RATES = { overall: 0.1, skill: 0.4 };

export class EarlierDetails {
  static readonly count = 6;
  private last = 0;
  private lastResult = 0;
  private overall = 0;
  private readonly skills = new Map<number, { last: number; result: number; mean: number }>();

  constructor(private readonly detail: Detail) {}

  observe({ details, skill, correct }: Tokens, row: number): void {
    const given = details?.[this.detail]?.[row] ?? NaN;
    this.last = given >= 0 ? SCALES[this.detail](given) : 0;
    this.lastResult = 2 * correct[row] - 1;
    if (!(given >= 0)) return;
    const mean = this.skills.get(skill[row])?.mean ?? 0;
    this.overall += RATES.overall * (this.last - this.overall);
    this.skills.set(skill[row], {
      last: this.last,
      result: this.lastResult,
      mean: mean + RATES.skill * (this.last - mean),
    });
  }

  describe({ skill }: Asked, into: Float32Array, at: number): void {
    into[at++] = this.last;
    into[at++] = this.last * this.lastResult;
    into[at++] = 2 * this.overall;
    const onSkill = this.skills.get(skill);
    if (!onSkill) return;
    into[at++] = onSkill.last;
    into[at++] = onSkill.last * onSkill.result;
    into[at] = onSkill.mean;
  }
}
