import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { columnKey } from '../../tables/header';

/** The position of the column that has one of these names. Two could be a chance and a verdict, so neither is guessed. */
export function onlyColumn(header: string[], names: string[], file: string): number | undefined {
  const keys = names.map(columnKey);
  const found = [...header.keys()].filter((position) => keys.includes(columnKey(header[position])));
  if (found.length <= 1) return found[0];
  const headings = someOf(found.map((position) => header[position]));
  throw new Refusal(`${file} has the columns ${headings}, and any could be the one to read. Keep only "${names[0]}".`);
}

export const PREDICTION_COLUMNS = ['predicted', 'prediction', 'predictions', 'pred', 'preds', 'y_pred'];

/** @param content Completes "Add a column with". */
export function predictionColumn(header: string[], names: string[], file: string, content: string): number {
  const position = onlyColumn(header, names, file);
  if (position !== undefined) return position;
  throw new Refusal(
    `${file} has no column "predicted". Its header has ${someOf(header, 8)}. Add that column, with ${content}.`,
  );
}
