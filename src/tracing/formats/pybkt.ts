import { findColumn, hasColumns } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { NO_RESPONSE } from '../import/correctness';
import { anyTable } from './any-table';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

export const pybkt: LogFormat = {
  name: 'pybkt',
  title: 'pyBKT',
  recognises: (header) => hasColumns(header, 'order_id', 'user_id', 'skill_name', 'correct'),
  guessColumns: (header) => ({
    ...anyTable.guessColumns?.(header),
    student: findColumn(header, 'user_id'),
    skill: findColumn(header, 'skill_name'),
  }),
  read: columnReader(({ columns }) => (entry, cells) => {
    if (parseNumber(cellAt(cells, columns.correct).trim()) === -1) entry.correct = NO_RESPONSE;
    return undefined;
  }),
};
