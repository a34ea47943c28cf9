import type { TrainingProgress } from '../engine/train';
import { epochPoint, type Validation } from './run-fold';
import type { EpochPoint, RunProgress } from './run-types';

const REPORT_MILLISECONDS = 200;
/** A rough share of a fold's time, which only has to keep the bar moving. */
const TESTING_SHARE = 0.05;

/** Turns the progress of one fold after another into that of the whole run, a few times a second. */
export class RunProgressReporter {
  private foldsDone = 0;
  private pointsSent = 0;
  private epoch = 0;
  private fraction = 0;
  private reportedAt = -Infinity;
  private foldStartedAt = performance.now();
  private longestFoldSeconds = 0;

  constructor(
    private readonly folds: readonly number[],
    private readonly send: (progress: RunProgress) => void = () => {},
  ) {}

  training({ epoch, fraction, secondsLeft, history }: TrainingProgress<Validation>): void {
    this.epoch = epoch;
    const report = (point?: EpochPoint): void =>
      this.report('training', fraction * (1 - TESTING_SHARE), secondsLeft, point);
    while (this.pointsSent < history.length) report(epochPoint(this.folds[this.foldsDone], history[this.pointsSent++]));
    report();
  }

  testing(fraction: number): void {
    this.report('testing', 1 - TESTING_SHARE * (1 - fraction), this.foldSeconds() * TESTING_SHARE * (1 - fraction));
  }

  /** A fold that a checkpoint had already finished sends its curve only now. */
  foldDone(curve: readonly EpochPoint[]): void {
    for (const point of curve.slice(this.pointsSent)) this.report('testing', 1, 0, point);
    this.longestFoldSeconds = Math.max(this.longestFoldSeconds, this.foldSeconds());
    this.foldStartedAt = performance.now();
    this.foldsDone++;
    this.pointsSent = 0;
  }

  private foldSeconds(): number {
    return (performance.now() - this.foldStartedAt) / 1000;
  }

  private report(phase: RunProgress['phase'], foldFraction: number, foldSecondsLeft: number, point?: EpochPoint): void {
    if (!point && performance.now() - this.reportedAt < REPORT_MILLISECONDS) return;
    this.reportedAt = performance.now();
    this.fraction = Math.max(this.fraction, (this.foldsDone + foldFraction) / this.folds.length);
    const secondsPerFold = Math.max(this.longestFoldSeconds, this.foldSeconds() + foldSecondsLeft);
    const secondsLeft = foldSecondsLeft + (this.folds.length - this.foldsDone - 1) * secondsPerFold;
    // The first steps include compiling, so they say little about the rest.
    const settled = this.foldsDone > 0 || this.foldSeconds() > 2;
    this.send({
      phase,
      fold: this.folds[this.foldsDone],
      epoch: this.epoch,
      fraction: this.fraction,
      secondsLeft: settled ? secondsLeft : null,
      point,
    });
  }
}
