// One slice's rows, added up by student, question or answer, and its scores on each resample of those.
import { Random } from '../common/random';
import { sum } from '../statistics/summary';
import { type Formula, formulaFor, MEASURES, type Values } from './measures';
import type { Cases, Measure } from './types';

export const RESAMPLES = 1000;
/** With fewer students, questions or answers, an interval cannot be trusted, and a score says much about each of them. */
export const FEWEST_UNITS = 10;
/** An AUC needs this many of them with each outcome. */
const FEWEST_PER_OUTCOME = 5;

/** More units are dealt at random into this many blocks. Resampling those gives the same spread, and far sooner. */
const MOST_BLOCKS = 1000;

export type Units = Cases['units'][number] & { blockOf: number[]; blockCount: number };

export function inBlocks(units: Cases['units'][number]): Units {
  const count = 1 + units.numbers.reduce((most, number) => Math.max(most, number));
  const blocks = Array.from({ length: count }, (_, unit) => unit % MOST_BLOCKS);
  const blockOf = count > MOST_BLOCKS ? new Random('blocks').shuffled(blocks) : blocks;
  return { ...units, blockOf, blockCount: Math.min(count, MOST_BLOCKS) };
}

export class SliceSample {
  /** The sum of the rows' weights. */
  readonly count: number;
  /** How many units have rows here. */
  readonly unitCount: number;
  /** Why there are no scores, or not all of them. */
  readonly note: string | null = null;
  /** Empty if the units are too few. */
  readonly estimates: Values = {};
  readonly resampled: Partial<Record<Measure, Float32Array>> = {};
  private readonly formula?: Formula;
  /** The blocks that have rows here. */
  private readonly members: Uint32Array;
  /** Each member's sums in turn. */
  private readonly table = new Float64Array();

  /** @param rows In descending order of the ranking's scores, if there is one. */
  constructor(
    readonly name: string,
    readonly rows: number[],
    cases: Cases,
    readonly units: Units,
  ) {
    const { numbers, unit, blockOf, blockCount } = units;
    this.count = sum(rows.map((row) => cases.weights[row]));
    const byOutcome = [new Set<number>(), new Set<number>()];
    for (const row of rows) byOutcome[cases.ranking?.outcomes[row] ?? 0].add(numbers[row]);
    const present = [...new Set([...byOutcome[0], ...byOutcome[1]])];
    this.unitCount = present.length;
    this.members = Uint32Array.from(new Set(present.map((number) => blockOf[number]))).sort();
    if (this.unitCount < FEWEST_UNITS) {
      this.note = `Too few ${unit}s`;
      return;
    }

    const hasOneOutcome = rows.every((row) => cases.truths[row] === cases.truths[rows[0]]);
    const hasAuc = byOutcome.every(({ size }) => size >= FEWEST_PER_OUTCOME);
    if (hasOneOutcome) this.note = 'Only one outcome';
    else if (cases.ranking && !hasAuc) this.note = `Too few ${unit}s with each outcome for an AUC`;

    this.formula = formulaFor(cases, rows, hasAuc);
    const width = this.formula.terms(0).length;
    const offsets = new Map(Array.from(this.members, (member, index) => [member, index * width]));
    this.table = new Float64Array(this.members.length * width);
    for (const [place, row] of rows.entries()) {
      const terms = this.formula.terms(place);
      const offset = offsets.get(blockOf[numbers[row]]) as number;
      for (let term = 0; term < width; term++) this.table[offset + term] += cases.weights[row] * terms[term];
    }

    const values = this.valuesWith(new Uint16Array(blockCount).fill(1));
    for (const measure of MEASURES[cases.task]) {
      if (!Number.isFinite(values[measure]) || (hasOneOutcome && measure === 'macroF1')) continue;
      this.estimates[measure] = values[measure];
      this.resampled[measure] = new Float32Array(RESAMPLES);
    }
  }

  /** @param counts How many times each block was drawn. */
  addResample(resample: number, counts: Uint16Array): void {
    const values = this.valuesWith(counts);
    for (const [measure, resampled] of Object.entries(this.resampled))
      resampled[resample] = values[measure as Measure] as number;
  }

  private valuesWith(counts: Uint16Array): Values {
    const { formula, members, table } = this;
    if (!formula) return {};
    const width = table.length / members.length;
    const sums = new Float64Array(width);
    for (let member = 0; member < members.length; member++) {
      const count = counts[members[member]];
      if (count === 0) continue;
      for (let term = 0, cell = member * width; term < width; term++, cell++) sums[term] += count * table[cell];
    }
    return formula.values(sums);
  }
}
