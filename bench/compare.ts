import { type Measurement, median } from './measure';

export type Timed = Omit<Measurement, 'peakMegabytes'>;

export const medianOf = (runs: Timed[], figure: 'seconds' | 'gigaflops' = 'seconds'): number =>
  median(runs.map((run) => run[figure] ?? NaN));

export function describe(runs: Timed[]): string {
  const seconds = runs.map((run) => run.seconds);
  const [scale, unit] = median(seconds) < 1 ? [1000, 'ms'] : [1, 's'];
  const [middle, least, most] = [median(seconds), Math.min(...seconds), Math.max(...seconds)].map((time) =>
    (time * scale).toFixed(1),
  );
  const { auc, logLoss, epochs } = runs[0];
  return [
    `${middle} ${unit} (${least} to ${most})`,
    auc && `AUC ${auc.toFixed(4)}`,
    logLoss && `log loss ${logLoss.toFixed(4)}`,
    epochs && `epoch ${epochs}`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function printComparison(title: string, ours: Timed[], peer: string, theirs: Timed[]): void {
  const ratio = (medianOf(theirs) / medianOf(ours)).toFixed(2);
  console.log(`${title}: Tracemark ${describe(ours)}; ${peer} ${describe(theirs)}; ${ratio} times as fast`);
}

/** The sides take turns, because a machine's speed drifts. Gives each side's runs. */
export function inTurns(rounds: number, ...sides: (() => Timed)[]): Timed[][] {
  const turns = Array.from({ length: rounds }, () => sides.map((side) => side()));
  return sides.map((_, side) => turns.map((turn) => turn[side]));
}

export function compare(title: string, rounds: number, ours: () => Timed, peer: string, theirs: () => Timed): void {
  const [our, their] = inTurns(rounds, ours, theirs);
  printComparison(title, our, peer, their);
}
