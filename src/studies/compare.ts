// Compares a study's rows with a baseline, by a paired bootstrap.
import { Refusal } from '../common/refusal';
import { bootstrap, type Bootstrapped, type Scored, weightedAuc } from '../statistics/bootstrap';
import { type Difference, pairedDifferences } from '../statistics/differences';
import { mainMeasureOf, targetOf } from './grading/choices';
import { directionOf, scorerOf } from './measures';
import { isFinished, type ResultCell, resultsOf, runsByCell } from './results';
import type { RunRecords, StudyRun } from './runs';
import type { Study } from './study';

const RESAMPLES = 2000;

export interface Contrast {
  /** Which of the results' two tables the rows come from. */
  among: 'arms' | 'configurations';
  /** The row that the others are compared with. */
  baseline: number;
}

export interface Comparison {
  baseline: string;
  measure: string;
  unit: 'student' | 'question';
  resamples: number;
  /** `withoutCopies` is the difference over the first row of each response alone, where copies were scored. */
  rows: (Difference & {
    label: string;
    set: string;
    basis: string;
    withoutCopies: number | null;
    lowerIsBetter: boolean;
  })[];
}

const sameValues = (a: Float32Array, b: Float32Array): boolean =>
  a.length === b.length && a.every((value, row) => value === b[row]);

/** Each seed repeats the folds in one order, and an outside row may have another number of seeds. */
function sameRows(runs: Scored[], others: Scored[]): boolean {
  if (runs.length < others.length) return sameRows(others, runs);
  return runs.every(({ groups, truths }, run) => {
    const other = others[run % others.length];
    return sameValues(groups, other.groups) && sameValues(truths, other.truths);
  });
}

/** Each finished row against the baseline, on each data set. All of these comparisons are corrected as one family. */
export async function compare(
  study: Study,
  records: RunRecords,
  { among, baseline }: Contrast,
  read: (run: StudyRun, part: number) => Promise<Scored>,
  onProgress: (fraction: number) => void = () => {},
): Promise<Comparison> {
  const results = resultsOf(study, records);
  const rows = results[among];
  if (!rows[baseline]) throw new Refusal('The baseline is not a row of this study.');
  const runs = runsByCell(study);
  const isComparable = (cell: ResultCell): boolean => isFinished(cell) && cell.test !== null;
  const scoredIn = ({ configuration }: ResultCell, set: number): Promise<Scored[]> =>
    Promise.all(runs[configuration][set].map((run) => read(run, run.sets.indexOf(set))));
  const resample = (scored: Scored[], set: number): Bootstrapped =>
    bootstrap(
      scored,
      study.kind === 'tracing' ? weightedAuc : scorerOf(mainMeasureOf(study.sets[set]), targetOf(study.sets[set])),
      RESAMPLES,
    );

  const family: { label: string; set: number; withoutCopies: number | null; pair: [Bootstrapped, Bootstrapped] }[] = [];
  for (const [set, base] of rows[baseline].cells.entries()) {
    const others = rows.filter(({ cells }, row) => row !== baseline && isComparable(cells[set]));
    if (!isComparable(base) || others.length === 0) continue;
    const baseRuns = await scoredIn(base, set);
    const baseScores = resample(baseRuns, set);
    for (const [done, { label, cells }] of others.entries()) {
      onProgress((set + (done + 1) / (others.length + 1)) / study.sets.length);
      const scored = await scoredIn(cells[set], set);
      if (!sameRows(scored, baseRuns))
        throw new Refusal(
          `${label} and ${rows[baseline].label} were not scored on the same rows of ${study.sets[set].name}.`,
        );
      const own = cells[set].withoutCopies;
      const withoutCopies = own && base.withoutCopies && own.mean - base.withoutCopies.mean;
      family.push({ label, set, withoutCopies, pair: [resample(scored, set), baseScores] });
    }
  }
  const differences = pairedDifferences(family.map(({ pair }) => pair));
  return {
    baseline: rows[baseline].label,
    measure: results.measure,
    unit: study.kind === 'tracing' ? 'student' : 'question',
    resamples: RESAMPLES,
    rows: family.map(({ label, set, withoutCopies }, index) => {
      const { name, basis, measure } = results.columns[set];
      return { label, set: name, basis, withoutCopies, lowerIsBetter: directionOf(measure) < 0, ...differences[index] };
    }),
  };
}
