// Which slices the model fails on. Among a hundred skills some look bad by luck, so all tests are corrected together.
import { holm } from '../statistics/differences';
import { twoSidedTailOfT } from '../statistics/normal';
import { standardDeviation, sum } from '../statistics/summary';
import { MEASURES } from './measures';
import { RESAMPLES, type SliceSample } from './slice-sample';
import type { Cases, Finding, Measure } from './types';

const ALPHA = 0.05;
/** A large log makes any difference significant. For numeric scores this is a share of the marks' range. */
const SMALLEST_DIFFERENCE = 0.02;

interface Baseline {
  value: number;
  at(resample: number): number;
}

type Test = Finding & { slice: SliceSample };

const ZERO: Baseline = { value: 0, at: () => 0 };

/** Positive where a difference in the measure is for the worse. */
export const harmOf = (measure: Measure, difference: number): number =>
  measure === 'bias' ? Math.abs(difference) : measure === 'meanAbsoluteError' ? difference : -difference;

/** For each slice that has the measure, its mean over the others that do, weighted by their counts. */
function peersOf(slices: SliceSample[], measure: Measure): Map<SliceSample, Baseline> {
  const scored = slices.filter(({ estimates }) => measure in estimates);
  if (scored.length < 2) return new Map();
  const share = ({ count, estimates }: SliceSample): number => count * (estimates[measure] as number);
  const shareAt = (slice: SliceSample, resample: number): number => {
    const value = slice.resampled[measure]?.[resample] as number;
    return Number.isNaN(value) ? share(slice) : slice.count * value;
  };
  const count = sum(scored.map((slice) => slice.count));
  const total = sum(scored.map(share));
  const totals = Array.from({ length: RESAMPLES }, (_, resample) =>
    sum(scored.map((slice) => shareAt(slice, resample))),
  );
  return new Map(
    scored.map((slice) => [
      slice,
      {
        value: (total - share(slice)) / (count - slice.count),
        at: (resample) => (totals[resample] - shareAt(slice, resample)) / (count - slice.count),
      },
    ]),
  );
}

/** The standard error that independent rows would have. Resampling a small slice that is nearly all alike gives less. */
function leastError(cases: Cases, slice: SliceSample, measure: Measure, expected: number): number {
  const { count, estimates } = slice;
  if (cases.task === 'score') return 0;
  if (measure === 'auc') {
    const right = count * (estimates.observed as number);
    return Math.sqrt((count + 1) / (12 * right * (count - right)));
  }
  const rate = measure === 'bias' ? (estimates.predicted as number) : expected;
  return Math.sqrt(Math.max(0, rate * (1 - rate)) / count);
}

function testAgainst(cases: Cases, slice: SliceSample, measure: Measure, baseline: Baseline): Test {
  const difference = (slice.estimates[measure] as number) - baseline.value;
  const resampled = Array.from(slice.resampled[measure] ?? [], (value, resample) => value - baseline.at(resample));
  const units = slice.unitCount;
  const spread = (standardDeviation(resampled.filter(Number.isFinite)) ?? 0) * Math.sqrt(units / (units - 1));
  const error = Math.max(spread, leastError(cases, slice, measure, baseline.value), 1e-9);
  return { slice, measure, difference, p: twoSidedTailOfT(difference / error, units - 1) };
}

function testsOf(cases: Cases, slices: SliceSample[]): Test[] {
  const [lead] = MEASURES[cases.task];
  const ofLead = [...peersOf(slices, lead)].map(([slice, peers]) => testAgainst(cases, slice, lead, peers));
  // A bias that every slice shares is the whole model's, and is found there.
  const ofBias = [...peersOf(slices, 'bias')].map(([slice, peers]) => {
    const fromZero = testAgainst(cases, slice, 'bias', ZERO);
    const fromPeers = testAgainst(cases, slice, 'bias', peers);
    const standsOut = fromZero.difference * fromPeers.difference > 0;
    return { ...fromZero, p: standsOut ? Math.max(fromZero.p, fromPeers.p) : 1 };
  });
  return [...ofLead, ...ofBias];
}

export function findingsOf(
  cases: Cases,
  overall: SliceSample,
  dimensions: SliceSample[][],
): Map<SliceSample, Finding[]> {
  const tests = [
    ...('bias' in overall.estimates ? [testAgainst(cases, overall, 'bias', ZERO)] : []),
    ...dimensions.flatMap((slices) => testsOf(cases, slices)),
  ];
  const adjusted = holm(tests.map(({ p }) => p));
  const marks = cases.task === 'score' ? cases.truths.toSorted() : [0, 1];
  const smallest = SMALLEST_DIFFERENCE * (marks[marks.length - 1] - marks[0]);
  const findings = new Map<SliceSample, Finding[]>();
  tests.forEach(({ slice, measure, difference }, index) => {
    if (adjusted[index] < ALPHA && harmOf(measure, difference) >= smallest)
      findings.set(slice, [...(findings.get(slice) ?? []), { measure, difference, p: adjusted[index] }]);
  });
  return findings;
}
