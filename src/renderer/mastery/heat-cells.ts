import type { HeatMap, HeatMapRow, Range } from '../../api/types';
import { countOf } from '../../common/wording';
import { percent } from '../shared/format';
import { type CsvRow, csvRowsOf } from '../shared/save';
import { savedTime } from './as-of';
import { shownName } from './students';

/** `range` is printed under `figure`, and is empty where there is none. */
type Cell =
  { status: 'practised'; chance: number; figure: string; range: string } | { status: 'unpractised' | 'unknown' };

export const BLANK_CELLS = {
  unpractised: { sign: '·', label: 'Not practised' },
  unknown: { sign: '?', label: 'Unknown to the model' },
};

const percentPoints = (fraction: number): number => Math.round(fraction * 100);

export const rangeText = ({ low, high }: Range): string => `${percentPoints(low)}–${percentPoints(high)}`;

export const measureOf = ({ plainCounts }: Pick<HeatMap, 'plainCounts'>): string =>
  plainCounts ? 'Share of answers right' : 'Chance of a right answer';

export function cellOf({ plainCounts }: HeatMap, row: HeatMapRow, column: number): Cell {
  const chance = row.chances[column];
  if (chance === null) return { status: 'unknown' };
  if (row.attempts[column] === 0) return { status: 'unpractised' };
  const figure = plainCounts ? `${row.right?.[column]}/${row.attempts[column]}` : `${percentPoints(chance)}`;
  return { status: 'practised', chance, figure, range: row.ranges ? rangeText(row.ranges[column]) : '' };
}

export function describeCell(heatMap: HeatMap, row: HeatMapRow, column: number): string {
  const cell = cellOf(heatMap, row, column);
  if (cell.status !== 'practised' && row.attempts[column] === 0) return BLANK_CELLS[cell.status].label;
  const attempts = row.attempts[column];
  const record = row.right ? `${row.right[column]} of ${attempts} right` : countOf(attempts, 'attempt');
  if (cell.status !== 'practised') return `${BLANK_CELLS[cell.status].label}, ${record}`;
  if (heatMap.plainCounts) return record;
  return `${percent(cell.chance)}${cell.range && ` (likely ${cell.range})`}, ${record}`;
}

/** The kinds of blank cell that a legend has to explain. */
export function blanksIn(heatMap: HeatMap): { sign: string; label: string }[] {
  const statuses = new Set<string>(
    heatMap.rows.flatMap((row) => heatMap.skills.map((_, column) => cellOf(heatMap, row, column).status)),
  );
  return Object.entries(BLANK_CELLS).flatMap(([status, blank]) => (statuses.has(status) ? [blank] : []));
}

export function heatMapRows(pages: HeatMap[], clockTimes = true): CsvRow[] {
  return csvRowsOf(
    pages.flatMap((page) =>
      page.rows.flatMap((row) =>
        page.skills.map((skill, column) => ({
          student: shownName(row),
          role: row.role,
          skill,
          status: cellOf(page, row, column).status,
          attempts: row.attempts[column],
          right: row.right?.[column],
          chance: page.plainCounts ? undefined : row.chances[column],
          low: row.ranges?.[column].low,
          high: row.ranges?.[column].high,
          as_of: page.asOf === undefined ? undefined : savedTime(page.asOf, clockTimes),
        })),
      ),
    ),
  );
}
