import { csvLines } from '../../tables/write-csv';
import type { SplitData } from './split-data';

const LONGEST_NAME = 60;
export const INDEX_FILE = 'index.csv';
const INDEX_COLUMNS = ['file', 'data_set', 'basis', 'fold', 'scored_valid', 'scored_test'];

export interface FoldFile {
  name: string;
  content(): Iterable<string>;
}

/** Safe in a file's name on any system, and unlike the others even where case does not count. */
function stemsOf(sets: SplitData[]): string[] {
  const stems = sets.map(({ name }) => {
    const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ['data'];
    return [...words.join('-')].slice(0, LONGEST_NAME).join('');
  });
  return stems.map((stem, set) => (stems.indexOf(stem) === set ? stem : `${stem}_${set + 1}`));
}

/** A CSV file for each data set and fold, and last an index of them. */
export function foldFilesOf(sets: SplitData[], hideNames = false): FoldFile[] {
  const stems = stemsOf(sets);
  const files = sets.flatMap(({ name: setName, basis, lastFold, splits }, set) =>
    splits.map(({ fold, valid, test, csv }) => {
      const name = lastFold === null ? `${stems[set]}-split.csv` : `${stems[set]}-fold-${fold}.csv`;
      const entry = [name, setName, basis, lastFold && fold, valid.length, test.length];
      return { name, entry, content: () => csv(hideNames) };
    }),
  );
  return [
    ...files,
    { name: INDEX_FILE, content: () => [csvLines([INDEX_COLUMNS, ...files.map(({ entry }) => entry)])] },
  ];
}
