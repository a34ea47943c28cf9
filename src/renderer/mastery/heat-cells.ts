import type { HeatMap, HeatMapRow } from '../../api/types';
import type { Row } from '../shared/save';
import { shownName } from './students';

export type Cell = { status: 'practised'; chance: number } | { status: 'unpractised' | 'unknown' };

export const BLANK_CELLS = {
  unpractised: { sign: '·', label: 'Not practised' },
  unknown: { sign: '?', label: 'Unknown to the model' },
};

export function cellOf(row: HeatMapRow, column: number): Cell {
  const chance = row.chances[column];
  if (chance === null) return { status: 'unknown' };
  return row.attempts[column] > 0 ? { status: 'practised', chance } : { status: 'unpractised' };
}

export function heatMapRows(pages: HeatMap[]): Row[] {
  const cells = pages.flatMap(({ skills, rows }) =>
    rows.flatMap((row) =>
      skills.map((skill, column) => {
        const { status } = cellOf(row, column);
        return [shownName(row), row.role, skill, status, row.attempts[column], row.chances[column]];
      }),
    ),
  );
  return [['student', 'role', 'skill', 'status', 'attempts', 'chance'], ...cells];
}
