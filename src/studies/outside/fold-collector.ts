// Gathers the predictions for one fold and seed, from however many files, and checks that each response has one.
import { Refusal } from '../../common/refusal';
import { countOf, someOf } from '../../common/wording';
import { type OutsidePredictions, splitKey } from './predictions';
import { idOf, type Split, type SplitData, splitName } from './split-data';

export const UNSCORED = -1;

const placesOfSplits = new WeakMap<Split, Int32Array>();

/** For each row, its position among the scored test rows and then the scored validation rows. */
export function placesIn({ rowCount }: SplitData, split: Split): Int32Array {
  const known = placesOfSplits.get(split);
  if (known) return known;
  const places = new Int32Array(rowCount).fill(UNSCORED);
  split.valid.forEach((row, index) => (places[row] = split.test.length + index));
  split.test.forEach((row, index) => (places[row] = index));
  placesOfSplits.set(split, places);
  return places;
}

export interface SourceFile {
  path: string;
  name: string;
}

export class FoldCollector {
  /** Those that had a line for this fold and seed. */
  readonly files: SourceFile[] = [];
  /** How many of those lines were for rows that are not scored. */
  unscored = 0;
  private readonly places: Int32Array;
  private readonly values: Float32Array;
  /** Where each prediction was found. Line 0 means that it was not. */
  private readonly lines: Uint32Array;
  private readonly fileAt: Uint32Array;

  constructor(
    readonly data: SplitData,
    readonly split: Split,
    readonly seed?: number,
  ) {
    const count = split.test.length + split.valid.length;
    this.places = placesIn(data, split);
    this.values = new Float32Array(count * data.width);
    this.lines = new Uint32Array(count);
    this.fileAt = new Uint32Array(count);
  }

  /** Gives what is wrong with the line, if anything is. */
  add(file: SourceFile, line: number, row: number, prediction: number[] | string | undefined): string | undefined {
    if (this.files.at(-1) !== file) this.files.push(file);
    const place = this.places[row];
    if (place === UNSCORED) return void this.unscored++;
    if (typeof prediction === 'string') return prediction;
    if (!prediction) {
      const isTest = place < this.split.test.length;
      return isTest ? `has no prediction for ${this.nameOf(row)}, which is scored. Give it one.` : undefined;
    }
    if (this.lines[place] > 0) {
      const earlier = `line ${this.lines[place]} of ${this.files[this.fileAt[place]].name}`;
      return `predicts ${this.nameOf(row)} again, after ${earlier}. Keep one prediction for each ${this.data.unit}, or if these are different seeds, give each its seed.`;
    }
    this.values.set(prediction, place * this.data.width);
    this.lines[place] = line;
    this.fileAt[place] = this.files.length - 1;
    return undefined;
  }

  /** Refuses unless every test row has a prediction, and either every validation row or none. */
  finish(): OutsidePredictions {
    const { data, split, lines, values } = this;
    const testLines = lines.subarray(0, split.test.length);
    const validLines = lines.subarray(split.test.length);
    const hasValid = validLines.some(Boolean);
    this.refuseMissing('test', testLines, 'Predict every row whose part is test and whose scored is 1.');
    if (hasValid) this.refuseMissing('valid', validLines, 'Predict all of the scored validation rows, or none.');
    const end = split.test.length * data.width;
    const valid = values.slice(end, hasValid ? undefined : end);
    return { split: splitKey(data, split.fold), test: values.slice(0, end), valid };
  }

  private refuseMissing(part: 'test' | 'valid', lines: Uint32Array, advice: string): void {
    const { data, split, seed } = this;
    const missing = split[part].filter((_, index) => lines[index] === 0);
    if (missing.length === 0) return;
    const files = someOf(this.files.map(({ name }) => name));
    const all = countOf(lines.length, `scored ${part === 'test' ? part : 'validation'} ${data.unit}`);
    const where = splitName(data, split.fold) + (seed === undefined ? '' : `, seed ${seed}`);
    const cause =
      this.unscored > 0 && missing.length === lines.length ? ' They may be for another fold or protocol.' : '';
    throw new Refusal(
      `The predictions in ${files} are missing ${missing.length.toLocaleString('en')} of the ${all} of ${where}, starting with ${this.nameOf(missing[0])}.${cause} ${advice}`,
    );
  }

  private nameOf(row: number): string {
    return `id ${idOf(this.data, this.split.fold, row)} (${this.data.describe(row)})`;
  }
}
