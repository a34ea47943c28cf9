// Reads files of outside predictions, and checks each line against the study's data.
import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { findColumn, hasAnyColumn, hasColumns, likelyHeader } from '../../tables/header';
import { isMissingValue, parseNumber } from '../../tables/numbers';
import { openTables } from '../../tables/open-tables';
import { cellAt, checkRowWidth, exactCells, type Row, type Table } from '../../tables/table';
import { FoldCollector, type SourceFile } from './fold-collector';
import { type FileClaim, ID_COLUMNS, type Location, locatorFor } from './locate-line';
import type { PredictionReader, SplitData } from './split-data';

export interface PredictionFile extends FileClaim {
  path: string;
}

async function openPredictions(
  { path, name }: SourceFile,
  keyColumns: string[],
): Promise<{ table: Table; header: Row }> {
  const namesRows = ({ cells }: Row): boolean => hasAnyColumn(cells, ...ID_COLUMNS) || hasColumns(cells, ...keyColumns);
  const tables = (await openTables(path)).filter(({ head }) => head.length > 0);
  const [table = tables[0], other] = tables.filter(({ head }) => head.some(namesRows));
  if (!table) throw new Refusal(`${name} is empty.`);
  if (other) throw new Refusal(`${name} has predictions on several sheets. Save each as a file of its own.`);
  return { table, header: table.head.find(namesRows) ?? table.head[Math.max(0, likelyHeader(table.head))] };
}

/** The predictions of one row of a study. */
export class PredictionCollection {
  /** How many lines were for folds that the study does not run. */
  ofOtherFolds = 0;
  private readonly collectors = new Map<string, FoldCollector>();

  constructor(private readonly sets: SplitData[]) {}

  /** One for each fold and seed that the files had a line for. */
  get folds(): FoldCollector[] {
    return [...this.collectors.values()];
  }

  async read({ path, ...claim }: PredictionFile): Promise<void> {
    const file = { path, name: basename(path) };
    const { table, header } = await openPredictions(file, this.sets[0].keyColumns);
    const locate = locatorFor(header.cells, this.sets, claim, file.name);
    const take = this.takerFor(header.cells, file, claim);
    let located = 0;
    let lines = 0;
    for await (const rows of table.rows()) {
      for (const row of rows) {
        if (row.line <= header.line) continue;
        checkRowWidth(row, header.cells.length, file.name);
        const cells = exactCells(row);
        const location = locate(cells);
        const fault = typeof location === 'object' ? take(location, cells, row.line) : location;
        if (fault) throw new Refusal(`Line ${row.line} of ${file.name} ${fault}`);
        lines++;
        if (location) located++;
      }
    }
    if (lines === 0) throw new Refusal(`${file.name} has a header, but no predictions.`);
    if (located === 0)
      throw new Refusal(`${file.name} is given for fold ${claim.fold}, but its fold column names only other folds.`);
  }

  /** Gives a function that files a line's prediction, or says what is wrong with it. */
  private takerFor(
    header: string[],
    file: SourceFile,
    claim: FileClaim,
  ): (location: Location, cells: string[], line: number) => string | undefined {
    const seedColumn = findColumn(header, 'seed');
    const labelColumns = new Map(this.sets.map((data) => [data, findColumn(header, ...data.labelColumns)]));
    const readers = new Map<SplitData, PredictionReader>();
    return ({ data, fold, row }, cells, line) => {
      const read = readers.get(data) ?? data.readerFor(header, file.name);
      readers.set(data, read);
      const seedText = cellAt(cells, seedColumn).trim();
      const seed = seedText ? parseNumber(seedText) : claim.seed;
      if (seed !== undefined && !(Number.isSafeInteger(seed) && seed >= 0))
        return `has the seed "${seedText}". A seed is a whole number.`;
      if (seed !== (claim.seed ?? seed))
        return `has the seed ${seed}, but the file is given for seed ${claim.seed}. Correct one of them.`;
      const labelColumn = labelColumns.get(data);
      const label = cellAt(cells, labelColumn).trim();
      if (!isMissingValue(label) && !data.hasLabel(row, label))
        return `has "${label}" under ${header[labelColumn as number]}, which is not the label of ${data.describe(row)}. Check that the predictions are in step with their ids, and are for this data.`;
      const collector = this.collectorFor(data, fold, seed);
      if (!collector) this.ofOtherFolds++;
      return collector?.add(file, line, row, read(cells));
    };
  }

  private collectorFor(data: SplitData, fold: number, seed?: number): FoldCollector | undefined {
    const key = `${this.sets.indexOf(data)} ${fold} ${seed}`;
    const split = data.splits.find((candidate) => candidate.fold === fold);
    if (split && !this.collectors.has(key)) this.collectors.set(key, new FoldCollector(data, split, seed));
    return this.collectors.get(key);
  }
}
