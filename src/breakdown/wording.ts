// How a breakdown is worded and saved, by the command and the screens alike.
import type { Breakdown, DimensionResult, Estimate, Finding, Measure, Slice, Task } from './types';

type Cell = string | number | null;

const MEASURE_TITLES: Record<Measure, string> = {
  auc: 'AUC',
  accuracy: 'Accuracy',
  macroF1: 'Macro-F1',
  rmse: 'RMSE',
  logLoss: 'Log loss',
  meanAbsoluteError: 'Mean error',
  correlation: 'Pearson’s r',
  predicted: 'Predicted',
  observed: 'Observed',
  bias: 'Bias',
};

/** Those that a table has room for. The files have them all. */
const SHOWN: Record<Task, Measure[]> = {
  tracing: ['auc', 'rmse', 'predicted', 'observed', 'bias'],
  labels: ['accuracy', 'macroF1', 'auc', 'predicted', 'bias'],
  score: ['meanAbsoluteError', 'rmse', 'predicted', 'observed', 'bias'],
};

export const shownMeasures = ({ task, measures }: Breakdown): Measure[] =>
  SHOWN[task].filter((measure) => measures.includes(measure));

export const measureTitle = (task: Task, measure: Measure): string =>
  task === 'labels' && measure === 'predicted' ? 'Confidence' : MEASURE_TITLES[measure];

/** What a slice's `count` counts. */
export const countedIn = (task: Task): string => (task === 'tracing' ? 'response' : 'answer');

export const figure = (value?: number | null): string =>
  value
    ?.toFixed(3)
    .replace(/^-(?=0\.000)/, '')
    .replace('-', '−') ?? '–';

export const intervalText = (estimate?: Estimate): string =>
  estimate?.interval?.map((end) => figure(end)).join(' to ') ?? '';

export const pText = (p: number): string => (p < 0.001 ? '< 0.001' : p.toFixed(3));

/** In two or three words. */
export function findingLabel(task: Task, { measure, difference }: Finding): string {
  if (measure === 'auc') return 'Low AUC';
  if (measure === 'accuracy') return 'Low accuracy';
  if (measure === 'meanAbsoluteError') return 'Large errors';
  if (task === 'labels') return difference > 0 ? 'Too sure' : 'Not sure enough';
  return difference > 0 ? 'Predicts too high' : 'Predicts too low';
}

function findingText(task: Task, { scores }: Slice, finding: Finding): string {
  const { measure, difference, p } = finding;
  const value = scores[measure]?.value ?? NaN;
  const figures =
    measure === 'bias'
      ? `${figure(scores.predicted?.value)} against ${figure(scores.observed?.value)} observed`
      : `${figure(value)} against ${figure(value - difference)} in the others`;
  return `${findingLabel(task, finding)}, ${figures} (p ${p < 0.001 ? '' : '= '}${pText(p)}).`;
}

export interface Failure {
  /** Such as "Skill: Fractions". */
  where: string;
  what: string;
}

/** Every finding, the largest first. */
export function failuresOf({ task, overall, dimensions }: Breakdown): Failure[] {
  const places = dimensions.flatMap(({ title, slices }) =>
    slices.map((slice) => ({ slice, where: `${title}: ${slice.name}` })),
  );
  return [{ slice: overall, where: `All ${countedIn(task)}s` }, ...places]
    .flatMap(({ slice, where }) => slice.findings.map((finding) => ({ slice, where, finding })))
    .sort((a, b) => Math.abs(b.finding.difference) - Math.abs(a.finding.difference))
    .map(({ slice, where, finding }) => ({ where, what: findingText(task, slice, finding) }));
}

const NO_FAILURES = 'No slice is worse than the others by more than chance explains.';

export const noFailuresText = ({ overall }: Breakdown): string =>
  Object.keys(overall.scores).length > 0 ? NO_FAILURES : `${overall.note} were tested to tell where it fails.`;

export function captionOf({ task, resamples }: Breakdown, { unit }: Pick<DimensionResult, 'unit'>): string {
  const bias = task === 'labels' ? 'confidence less accuracy' : 'predicted less observed';
  return `95% intervals, from ${resamples.toLocaleString('en')} resamples of ${unit}s. Bias is ${bias}, and calibration error is its mean size over ten bins, which chance raises in a small slice.`;
}

export const ABROCA_CAPTION =
  'ABROCA is the area between a group’s ROC curve and the largest group’s. Chance alone makes it larger in a small group: “By chance” and “95% under” are its mean and 95th percentile when the two groups’ members are shuffled.';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`);

/** A header, then a row for all predictions and one for each slice. */
export function breakdownRows(breakdown: Breakdown): Cell[][] {
  const { task, measures, overall, unit, dimensions, abroca } = breakdown;
  const records = [{ name: 'all', unit, slices: [overall] }, ...dimensions].flatMap(({ name, unit, slices }) =>
    slices.map((slice): [string, Cell][] => {
      const versus = name === 'group' ? abroca.find(({ group }) => group === slice.name) : undefined;
      return [
        ...Object.entries({ by: name, slice: slice.name, count: slice.count, resampled_by: unit, units: slice.units }),
        ...measures.flatMap((measure) => {
          const { value = null, interval = null } = slice.scores[measure] ?? {};
          const column = snakeCase(measure);
          return Object.entries({
            [column]: value,
            [`${column}_low`]: interval?.[0] ?? null,
            [`${column}_high`]: interval?.[1] ?? null,
          });
        }),
        ...Object.entries({
          calibration_error: slice.calibrationError,
          abroca_against: versus?.reference ?? null,
          abroca: versus?.abroca ?? null,
          abroca_by_chance: versus?.byChance ?? null,
          abroca_chance_limit: versus?.chanceLimit ?? null,
          abroca_p: versus?.p ?? null,
          findings: slice.findings.map((finding) => findingLabel(task, finding)).join('; '),
          note: slice.note,
        }),
      ];
    }),
  );
  return [records[0].map(([column]) => column), ...records.map((record) => record.map(([, cell]) => cell))];
}
