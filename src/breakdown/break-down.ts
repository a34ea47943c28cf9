// Where a model fails: its scores on each slice of its test predictions, with intervals, and ABROCA between groups.
import { setImmediate } from 'node:timers/promises';
import { Random } from '../common/random';
import { abrocaTest } from '../statistics/abroca';
import { type CalibrationBin, calibrationError } from '../statistics/calibration';
import { holm } from '../statistics/differences';
import { rowsByKey } from '../statistics/further-scores';
import { quantile } from '../statistics/summary';
import { NO_GROUP, SINGLE_GROUPS } from './dimensions';
import { findingsOf, harmOf } from './findings';
import { calibrator, MEASURES } from './measures';
import { FEWEST_UNITS, inBlocks, RESAMPLES, SliceSample, type Units } from './slice-sample';
import type { Breakdown, Cases, Dimension, Estimate, Finding, GroupComparison, Measure, Slice } from './types';

type BlockedCases = Omit<Cases, 'units'> & { units: Units[] };
type Report = (fraction: number) => Promise<void>;

/** The coarsest kind of unit of which every slice that could be scored has enough. */
function unitsFor({ units }: BlockedCases, slices: number[][]): Units {
  const finest = units[units.length - 1];
  const hasEnough = ({ numbers }: Units, rows: number[]): boolean =>
    new Set(rows.map((row) => numbers[row])).size >= FEWEST_UNITS;
  const suits = (kind: Units): boolean =>
    slices.some((rows) => hasEnough(kind, rows)) &&
    slices.every((rows) => hasEnough(kind, rows) || !hasEnough(finest, rows));
  return units.slice(0, -1).find(suits) ?? finest;
}

function samplesOf(cases: BlockedCases, ranked: number[], { slicesOf }: Pick<Dimension, 'slicesOf'>): SliceSample[] {
  const slices = [...rowsByKey(ranked.length, (place) => slicesOf(ranked[place]))].map(([name, places]) => ({
    name,
    rows: places.map((place) => ranked[place]),
  }));
  const units = unitsFor(
    cases,
    slices.map(({ rows }) => rows),
  );
  return slices.map(({ name, rows }) => new SliceSample(name, rows, cases, units));
}

/** All slices share each draw, so that the difference between two of them is paired. */
async function resample(cases: BlockedCases, samples: SliceSample[], report: Report): Promise<void> {
  const draws = cases.units.map((units) => ({
    counts: new Uint16Array(units.blockCount),
    samples: samples.filter((sample) => sample.units === units),
  }));
  const random = new Random('breakdown');
  for (let round = 0; round < RESAMPLES; round++) {
    if (round % 20 === 0) await report(round / RESAMPLES);
    for (const { counts, samples } of draws) {
      counts.fill(0);
      for (let draw = 0; draw < counts.length; draw++) counts[random.below(counts.length)]++;
      for (const sample of samples) sample.addResample(round, counts);
    }
  }
}

async function compareGroups(cases: Cases, groups: SliceSample[], report: Report): Promise<GroupComparison[]> {
  const [reference, ...others] = groups
    .filter(({ name, estimates }) => 'auc' in estimates && name !== NO_GROUP && name !== SINGLE_GROUPS)
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1));
  if (!cases.ranking) return [];
  const ranking = { ...cases.ranking, weights: cases.weights };
  const { numbers } = cases.units[cases.units.length - 1];
  const comparisons: GroupComparison[] = [];
  for (const { name, rows } of others) {
    await report(comparisons.length / others.length);
    comparisons.push({ group: name, reference: reference.name, ...abrocaTest(ranking, numbers, rows, reference.rows) });
  }
  const adjusted = holm(comparisons.map(({ p }) => p));
  return comparisons
    .map((comparison, index) => ({ ...comparison, p: adjusted[index] }))
    .sort((a, b) => a.p - b.p || b.abroca - b.byChance - (a.abroca - a.byChance));
}

function intervalOf(resampled: Float32Array): Estimate['interval'] {
  const sorted = [...resampled.filter(Number.isFinite).sort()];
  const [low, high] = [0.025, 0.975].map((fraction) => quantile(sorted, fraction));
  return low < high ? [low, high] : null;
}

function sliceOf(
  sample: SliceSample,
  calibrate: (rows: number[]) => CalibrationBin[],
  findings: Finding[] = [],
): Slice {
  const { name, count, unitCount, estimates, resampled, note, rows } = sample;
  const calibration = 'bias' in estimates ? calibrate(rows) : [];
  // Resampling cannot show an outcome that never occurred, so the intervals would all be too narrow.
  const neverVaries = 'observed' in estimates && intervalOf(resampled.observed as Float32Array) === null;
  const scores = Object.entries(resampled).map(([measure, values]) => [
    measure,
    { value: estimates[measure as Measure], interval: neverVaries ? null : intervalOf(values) },
  ]);
  return {
    name,
    count: Math.max(1, Math.round(count)),
    units: unitCount,
    scores: Object.fromEntries(scores),
    calibration,
    calibrationError: calibration.length > 0 ? calibrationError(calibration) : null,
    note,
    findings,
  };
}

/** Slices with findings, then the others from the worst score to the best, then those with no score. */
function worstFirst(slices: Slice[], lead: Measure): Slice[] {
  const found = ({ findings }: Slice): number =>
    Math.max(0, ...findings.map(({ measure, difference }) => harmOf(measure, difference)));
  const harm = ({ scores }: Slice): number => (scores[lead] ? harmOf(lead, scores[lead].value) : -Number.MAX_VALUE);
  return slices.toSorted(
    (a, b) => found(b) - found(a) || harm(b) - harm(a) || b.count - a.count || (a.name < b.name ? -1 : 1),
  );
}

/** `onProgress` may throw to stop. */
export async function breakDown(given: Cases, onProgress?: (fraction: number) => void): Promise<Breakdown> {
  const between =
    (from: number, to: number): Report =>
    async (fraction) => {
      onProgress?.(from + (to - from) * fraction);
      // Lets the progress out, and a request to stop in.
      await setImmediate();
    };
  const cases = { ...given, units: given.units.map(inBlocks) };
  const { task, ranking } = cases;
  const ranked = [...cases.truths.keys()];
  if (ranking) ranked.sort((a, b) => ranking.scores[b] - ranking.scores[a]);

  const [overall] = samplesOf(cases, ranked, { slicesOf: () => ['All'] });
  const sliced: SliceSample[][] = [];
  for (const dimension of cases.dimensions) {
    await between(0, 0.4)((sliced.length + 1) / (cases.dimensions.length + 1));
    sliced.push(samplesOf(cases, ranked, dimension));
  }
  await resample(cases, [overall, ...sliced.flat()], between(0.4, 0.8));
  const groups = sliced[cases.dimensions.findIndex(({ name }) => name === 'group')] ?? [];
  const abroca = await compareGroups(cases, groups, between(0.8, 1));

  const findings = findingsOf(cases, overall, sliced);
  const calibrate = calibrator(cases);
  const finish = (sample: SliceSample): Slice => sliceOf(sample, calibrate, findings.get(sample));
  const dimensions = cases.dimensions.map(({ name, title, order }, index) => {
    const slices = sliced[index].map(finish);
    return {
      name,
      title,
      unit: sliced[index][0].units.unit,
      ordered: order !== undefined,
      slices: order
        ? slices.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name))
        : worstFirst(slices, MEASURES[task][0]),
    };
  });
  const notes = [
    ...cases.notes,
    ...(ranking?.of ? [`AUC and ABROCA are for telling ${ranking.of} from the rest.`] : []),
    ...(groups.length > 0 && abroca.length === 0 ? ['There is no ABROCA, which needs two groups with an AUC.'] : []),
  ];
  const measures = MEASURES[task].filter((measure) => measure !== 'auc' || ranking);
  return {
    task,
    measures,
    resamples: RESAMPLES,
    unit: overall.units.unit,
    overall: finish(overall),
    dimensions,
    abroca,
    notes,
  };
}
