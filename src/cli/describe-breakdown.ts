// A breakdown as plain tables.
import type { Breakdown, DimensionResult, Slice } from '../breakdown/types';
import {
  ABROCA_CAPTION,
  captionOf,
  countedIn,
  failuresOf,
  figure,
  findingLabel,
  intervalText,
  measureTitle,
  noFailuresText,
  pText,
  shownMeasures,
} from '../breakdown/wording';
import { capitalised, countOf, oneLine } from '../common/wording';
import { alignColumns } from './columns';

const WORST_SHOWN = 10;

function sliceTable(
  breakdown: Breakdown,
  { title, unit }: Pick<DimensionResult, 'title' | 'unit'>,
  slices: Slice[],
): string {
  const { task } = breakdown;
  const [lead, ...others] = shownMeasures(breakdown);
  const counted = [...new Set([countedIn(task), unit])];
  return alignColumns([
    [
      title,
      ...counted.map((noun) => `${capitalised(noun)}s`),
      ...[measureTitle(task, lead), '95% interval'],
      ...others.map((measure) => measureTitle(task, measure)),
      ...['95% interval', 'Calibration error', ''],
    ],
    ...slices.map(({ name, count, units, scores, calibrationError, findings, note }) => [
      oneLine(name),
      ...[count, units].slice(0, counted.length).map(String),
      ...[figure(scores[lead]?.value), intervalText(scores[lead])],
      ...others.map((measure) => figure(scores[measure]?.value)),
      ...[intervalText(scores.bias), figure(calibrationError)],
      [...findings.map((finding) => findingLabel(task, finding)), note].filter(Boolean).join('; '),
    ]),
  ]);
}

function abrocaTable({ abroca }: Breakdown): string[] {
  if (abroca.length === 0) return [];
  const rows = abroca.map(({ group, reference, abroca, byChance, chanceLimit, p }) => [
    ...[group, reference].map(oneLine),
    ...[abroca, byChance, chanceLimit].map((area) => figure(area)),
    pText(p),
  ]);
  return [
    `${alignColumns([['Group', 'Against', 'ABROCA', 'By chance', '95% under', 'p'], ...rows])}\n${ABROCA_CAPTION}`,
  ];
}

/** @param showsAll Lists every skill, question and finding, and not just the worst. */
export function describeBreakdown(breakdown: Breakdown, showsAll = false): string {
  const most = showsAll ? Infinity : WORST_SHOWN;
  const andMore = (count: number, noun: string): string[] =>
    count > most ? [`And ${countOf(count - most, `more ${noun}`)}, which --all lists.`] : [];
  const failures = failuresOf(breakdown).map(({ where, what }) => oneLine(`${where}. ${what}`));
  const tables = breakdown.dimensions.map((dimension) => {
    const { ordered, slices } = dimension;
    const table = sliceTable(breakdown, dimension, ordered ? slices : slices.slice(0, most));
    const resampling = dimension.unit === breakdown.unit ? [] : [`These intervals resample ${dimension.unit}s.`];
    return [table, ...(ordered ? [] : andMore(slices.length, 'slice')), ...resampling].join('\n');
  });
  return [
    failures.length > 0
      ? ['Where it fails:', ...failures.slice(0, most), ...andMore(failures.length, 'finding')].join('\n  ')
      : noFailuresText(breakdown),
    sliceTable(breakdown, { title: '', unit: breakdown.unit }, [breakdown.overall]),
    ...tables,
    ...abrocaTable(breakdown),
    [captionOf(breakdown, breakdown), ...breakdown.notes].join('\n'),
  ].join('\n\n');
}
