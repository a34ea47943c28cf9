import type { FoldProgress } from './lane';
import type { EpochPoint, RunProgress } from './run-types';

const REPORT_MILLISECONDS = 200;
/** A rough share of a fold's time, which only has to keep the bar moving. */
const TESTING_SHARE = 0.05;

interface RunningFold extends Pick<RunProgress, 'phase' | 'epoch' | 'fraction'> {
  secondsLeft: number;
  startedAt: number;
  pointsSent: number;
}

const secondsOf = ({ startedAt }: RunningFold): number => (performance.now() - startedAt) / 1000;

/** Turns the progress of the folds into that of the whole run, a few times a second. */
export class RunProgressReporter {
  private readonly running = new Map<number, RunningFold>();
  private foldsDone = 0;
  private fraction = 0;
  private reportedAt = -Infinity;
  private longestFoldSeconds = 0;

  constructor(
    private readonly foldCount: number,
    private readonly send: (progress: RunProgress) => void = () => {},
  ) {}

  foldStarted(fold: number): void {
    const startedAt = performance.now();
    this.running.set(fold, { phase: 'training', epoch: 0, fraction: 0, secondsLeft: 0, startedAt, pointsSent: 0 });
  }

  update(fold: number, progress: FoldProgress): void {
    const state = this.running.get(fold) as RunningFold;
    if (progress.phase === 'testing') {
      const left = TESTING_SHARE * (1 - progress.fraction);
      Object.assign(state, { phase: 'testing', fraction: 1 - left, secondsLeft: secondsOf(state) * left });
      return this.report();
    }
    const { epoch, fraction, secondsLeft, points } = progress;
    Object.assign(state, { epoch, secondsLeft, fraction: fraction * (1 - TESTING_SHARE) });
    state.pointsSent += points.length;
    for (const point of points) this.report(point);
    this.report();
  }

  /** A fold that a checkpoint had already finished sends its curve only now. */
  foldDone(fold: number, curve: readonly EpochPoint[]): void {
    const state = this.running.get(fold) as RunningFold;
    Object.assign(state, { phase: 'testing', fraction: 1, secondsLeft: 0 });
    for (const point of curve.slice(state.pointsSent)) this.report(point);
    this.longestFoldSeconds = Math.max(this.longestFoldSeconds, secondsOf(state));
    this.running.delete(fold);
    this.foldsDone++;
  }

  /** Of folds that run side by side, it names the one that started first. */
  private report(point?: EpochPoint): void {
    if (!point && performance.now() - this.reportedAt < REPORT_MILLISECONDS) return;
    this.reportedAt = performance.now();
    const [[fold, first]] = this.running;
    const running = [...this.running.values()];
    const progressInFolds = running.reduce((sum, { fraction }) => sum + fraction, this.foldsDone);
    this.fraction = Math.max(this.fraction, progressInFolds / this.foldCount);
    const secondsPerFold = Math.max(this.longestFoldSeconds, secondsOf(first) + first.secondsLeft);
    const roundsToCome = Math.ceil((this.foldCount - this.foldsDone - running.length) / running.length);
    const secondsLeft = Math.max(...running.map((one) => one.secondsLeft)) + roundsToCome * secondsPerFold;
    // The first steps include compiling, so they say little about the rest.
    const settled = this.foldsDone > 0 || secondsOf(first) > 2;
    const { phase, epoch } = first;
    this.send({ phase, fold, epoch, fraction: this.fraction, secondsLeft: settled ? secondsLeft : null, point });
  }
}
