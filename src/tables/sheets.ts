import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import type { Table } from './table';

/** The tables that have rows, or only the `wanted` worksheet, and the names of all the worksheets. */
export function chooseSheets(
  tables: Table[],
  wanted: string | undefined,
  name: string,
): { filled: Table[]; sheets: string[] } {
  const sheets = tables.flatMap(({ sheet }) => sheet ?? []);
  const chosen = tables.filter(({ sheet }) => sheet === null || sheet === (wanted ?? sheet));
  if (chosen.length === 0) throw new Refusal(`${name} has no sheet "${wanted}". It has ${someOf(sheets, 20)}.`);
  const filled = chosen.filter(({ head }) => head.length > 0);
  if (filled.length === 0) throw new Refusal(`${name} has no rows.`);
  return { filled, sheets };
}
