import { findColumn, hasColumns } from '../../tables/header';
import { TIME_UNITS, type TimeUnit } from '../import/units';
import type { Detail } from '../log';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

export const CONVERTED_COLUMNS = ['student', 'skill', 'item', 'time', 'correct'];
export const STEP_COLUMN = 'tracemark_step';
export const DETAIL_COLUMNS: Record<Detail, string> = {
  duration: 'duration_seconds',
  hints: 'hints',
  attempts: 'attempts',
};

/** Numbers of a known unit carry it in their heading. Plain "time" with a unit could be a duration. */
export const timeHeading = (unit?: TimeUnit): string => (unit ? `timestamp_${unit}` : 'time');

const timeColumn = (header: string[]): number | null => findColumn(header, 'time', ...TIME_UNITS.map(timeHeading));

/** What `convert --steps` prints. */
export const converted: LogFormat = {
  name: 'tracemark',
  title: 'Tracemark log with numbered steps',
  keepsEveryRow: true,
  recognises: (header) =>
    hasColumns(header, 'student', 'skill', 'item', 'correct', STEP_COLUMN) && timeColumn(header) !== null,
  guessColumns: (header) => ({
    ...Object.fromEntries(CONVERTED_COLUMNS.map((role) => [role, findColumn(header, role)])),
    time: timeColumn(header),
    order: findColumn(header, STEP_COLUMN),
  }),
  read: columnReader(),
};
