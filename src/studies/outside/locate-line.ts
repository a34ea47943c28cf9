// Works out which row of which fold a line of outside predictions is about.
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { findColumn, hasColumns } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { onlyColumn } from './columns';
import { placesIn, UNSCORED } from './fold-collector';
import { rowFinder, type SplitData, splitName } from './split-data';

export const ID_COLUMNS = ['id', 'response_id', 'row_id'];

export interface Location {
  data: SplitData;
  fold: number;
  row: number;
}

/** What the study says that a file is for. Whatever it leaves out is read from the file. */
export interface FileClaim {
  set?: string;
  fold?: number;
  seed?: number;
}

/** Gives text if the line is at fault, and nothing if the line says that it is for another fold than the claimed one. */
export type Locator = (cells: string[]) => Location | string | undefined;

const SEND_IDS = 'Send back the id column of the fold files unchanged';

function byId(column: number, sets: SplitData[], claim: FileClaim): Locator {
  const finders = sets.map((data) => ({ data, find: rowFinder(data) }));
  return (cells) => {
    const text = cellAt(cells, column).trim();
    const id = parseNumber(text);
    if (!Number.isInteger(id)) return `has the id "${text}", which is not a whole number. ${SEND_IDS}.`;
    const found = finders.flatMap(({ data, find }): Location[] => {
      const place = find(id);
      return place ? [{ data, ...place }] : [];
    });
    if (found.length === 0)
      return `has the id ${text}, which is in none of this study's folds, so it is for other data, another protocol or another number of folds. ${SEND_IDS}, as integers, from the folds of this study.`;
    const [location, other] = found.filter(({ data }) => data.name === (claim.set ?? data.name));
    if (other) return `fits both "${location.data.name}" and "${other.data.name}". Give the file's data set.`;
    if (location && location.fold === (claim.fold ?? location.fold)) return location;
    const { data, fold } = location ?? found[0];
    const claimed = location ? `fold ${claim.fold}` : `"${claim.set}"`;
    return `is from ${splitName(data, fold)}, but the file is given for ${claimed}. Give each file for the fold that it predicts.`;
  };
}

/** For Tracemark's own predictions, which have no ids. */
function byKeyColumns(header: string[], data: SplitData, claim: FileClaim, file: string): Locator {
  const [first, second, foldColumn] = [...data.keyColumns, 'fold'].map((name) => findColumn(header, name));
  const testedIn = (row: number): number[] =>
    data.splits.flatMap((split) => {
      const place = placesIn(data, split)[row];
      return place !== UNSCORED && place < split.test.length ? [split.fold] : [];
    });
  const timesNamed = new Map<number, number>();
  /** Identical answers are taken in turn. */
  function nextOf(rows: number[]): number {
    const tested = rows.filter((row) => testedIn(row).length > 0);
    const earlier = timesNamed.get(rows[0]) ?? 0;
    timesNamed.set(rows[0], earlier + 1);
    return tested[earlier % tested.length] ?? rows[0];
  }
  return (cells) => {
    const foldText = cellAt(cells, foldColumn).trim();
    const stated = foldText ? parseNumber(foldText) : claim.fold;
    if (stated !== undefined && !(Number.isInteger(stated) && stated >= 1 && stated <= Number(data.lastFold)))
      return `is for fold "${foldText}", which "${data.name}" does not have. Predict the folds of this study.`;
    if (stated !== (claim.fold ?? stated)) return undefined;
    const rows = data.rowsAt(cellAt(cells, first), cellAt(cells, second));
    if (rows.length === 0)
      return `has the ${data.keyColumns.join(' and ')} ${someOf([first, second].map((column) => cellAt(cells, column).slice(0, 60)))}, which the split of "${data.name}" does not have, so it is for other data or another split. If a program changed the text, use the id column of the fold files instead.`;
    const row = rows.length === 1 ? rows[0] : nextOf(rows);
    const folds = stated === undefined ? testedIn(row) : [stated];
    if (folds.length > 1) throw new Refusal(`${file} does not say which fold it predicts. Give the file's fold.`);
    return folds.length === 1
      ? { data, fold: folds[0], row }
      : `is for ${data.describe(row)}, which this study does not test. Give the file's fold, or leave the line out.`;
  };
}

export function locatorFor(header: string[], sets: SplitData[], claim: FileClaim, file: string): Locator {
  const id = onlyColumn(header, ID_COLUMNS, file);
  if (id !== undefined) return byId(id, sets, claim);
  const [data, other] = sets.filter(({ name }) => name === (claim.set ?? name));
  if (!hasColumns(header, ...data.keyColumns))
    throw new Refusal(`${file} has no column "id". Its header has ${someOf(header, 8)}. ${SEND_IDS}.`);
  if (other) throw new Refusal(`${file} has no ids that say which data set it predicts. Give the file's data set.`);
  return byKeyColumns(header, data, claim, file);
}
