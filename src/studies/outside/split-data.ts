// A study's data set as other programs see it: rows with whole numbers for ids, split into folds.
import { createHash } from 'node:crypto';

/** Every id has ten digits, so a spreadsheet shows it whole, and a row's position is never taken for one. */
const FIRST_ID = 1e9;

export interface Split {
  /** A grading study's one split is fold 1. */
  fold: number;
  /** The scored rows, in the order in which every run of the study stores them. */
  test: Uint32Array;
  valid: Uint32Array;
  csv(hideNames: boolean): Iterable<string>;
}

/** Reads the prediction in a line's cells, or says what is wrong with it. Undefined if the line has none. */
export type PredictionReader = (cells: string[]) => number[] | string | undefined;

export interface SplitData {
  name: string;
  /** Its protocol, or whether adaptation sees the domain. */
  basis: string;
  unit: 'response' | 'answer';
  /** Changes with the data, and with how it is split. */
  fingerprint: string;
  rowCount: number;
  /** The highest number of a fold, whether or not the study runs it. Null in a grading study. */
  lastFold: number | null;
  /** Those that the study runs. */
  splits: Split[];
  /** How many numbers one prediction is stored as. */
  width: number;
  /** The headings under which a file may repeat the true labels. */
  labelColumns: string[];
  hasLabel(row: number, text: string): boolean;
  /** @param file Its name, for messages. */
  readerFor(header: string[], file: string): PredictionReader;
  /** The two by which Tracemark's own predictions name a row, since they have no ids. */
  keyColumns: [string, string];
  /** The rows that those two cells may mean. */
  rowsAt(first: string, second: string): number[];
  /** For messages. */
  describe(row: number): string;
}

type Numbered = Pick<SplitData, 'fingerprint' | 'rowCount'>;

export function fingerprintOf(source: unknown, splits: Pick<Split, 'test' | 'valid'>[]): string {
  const hash = createHash('sha256').update(JSON.stringify(source));
  for (const { test, valid } of splits) hash.update(`${test.length}`).update(test).update(valid);
  return hash.digest('hex');
}

/** A row has another id in each fold and in each data set, so that files which were mixed up are noticed. */
export function idOf({ fingerprint, rowCount }: Numbered, fold: number, row: number): number {
  return FIRST_ID + (parseInt(fingerprint.slice(0, 12), 16) % FIRST_ID) + (fold - 1) * rowCount + row;
}

/** Undoes `idOf`, for ids of this data set. */
export function rowFinder(data: SplitData): (id: number) => { fold: number; row: number } | undefined {
  const { rowCount, lastFold } = data;
  const first = idOf(data, 1, 0);
  return (id) => {
    const fold = 1 + Math.floor((id - first) / rowCount);
    return fold >= 1 && fold <= (lastFold ?? 1) ? { fold, row: (id - first) % rowCount } : undefined;
  };
}

export function splitName({ name, lastFold }: SplitData, fold: number): string {
  return lastFold === null ? `"${name}"` : `fold ${fold} of "${name}"`;
}
