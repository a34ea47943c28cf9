import { columnKey } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt, exactCells, type Row } from '../../tables/table';
import type { Draft } from '../import/draft';
import type { ContextCells } from '../import/draft-context';
import { SECONDS_IN, splitHeading, type TimeUnit } from '../import/units';
import { CONTEXT_ROLES } from './context-columns';
import type { LogFile } from './format';

/** The units of a layout's own columns of durations, by `columnKey`, where their headings give none. */
export type LayoutUnits = Partial<Record<string, TimeUnit>>;

/** A worksheet keeps a duration that it shows as 0:01:30 in days. */
function durationIn(row: Row, column: number): string {
  const exact = cellAt(exactCells(row), column);
  const days = row.exact && cellAt(row.cells, column).includes(':') ? parseNumber(exact) : NaN;
  return Number.isNaN(days) ? exact : `${(days * SECONDS_IN.days).toFixed(3)} s`;
}

/** Gives a row's duration, hints, attempts and group. There is no such function for a file that has none of them. */
export function contextReader(
  { head, columns, use }: LogFile,
  draft: Draft,
  units: LayoutUnits = {},
): ((row: Row) => ContextCells) | undefined {
  for (const role of CONTEXT_ROLES) use(role, columns[role]);
  const heading = cellAt(head[0].cells, columns.duration);
  const key = columnKey(heading);
  draft.context.fileUnit = splitHeading(heading).unit ?? (Object.hasOwn(units, key) ? units[key] : undefined);
  if (CONTEXT_ROLES.every((role) => typeof columns[role] !== 'number')) return undefined;

  const cellOf = (cells: string[], column?: number | null): string | undefined =>
    typeof column === 'number' ? cellAt(cells, column) : undefined;
  return (row) => ({
    duration: typeof columns.duration === 'number' ? durationIn(row, columns.duration) : undefined,
    hints: cellOf(exactCells(row), columns.hints),
    attempts: cellOf(exactCells(row), columns.attempts),
    group: cellOf(row.cells, columns.group),
  });
}
