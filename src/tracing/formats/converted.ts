import { findColumn, hasColumns } from '../../tables/header';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

export const CONVERTED_COLUMNS = ['student', 'skill', 'item', 'time', 'correct'];
export const STEP_COLUMN = 'tracemark_step';

/** What `convert --steps` prints. */
export const converted: LogFormat = {
  name: 'tracemark',
  title: 'Tracemark log with numbered steps',
  keepsEveryRow: true,
  recognises: (header) => hasColumns(header, ...CONVERTED_COLUMNS, STEP_COLUMN),
  guessColumns: (header) => ({
    ...Object.fromEntries(CONVERTED_COLUMNS.map((role) => [role, findColumn(header, role)])),
    order: findColumn(header, STEP_COLUMN),
  }),
  read: columnReader(),
};
