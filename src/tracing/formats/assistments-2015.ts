import { findColumn, hasColumns } from '../../tables/header';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

/** A sequence is a problem set that drills one skill. The problems themselves are not recorded. */
export const assistments2015: LogFormat = {
  name: 'assistments-2015',
  title: 'ASSISTments 2015',
  recognises: (header) => hasColumns(header, 'user_id', 'log_id', 'sequence_id', 'correct'),
  guessColumns: (header) => ({
    student: findColumn(header, 'user_id'),
    skill: findColumn(header, 'sequence_id'),
    item: null,
    time: null,
    order: findColumn(header, 'log_id'),
    correct: findColumn(header, 'correct'),
  }),
  read: columnReader(),
};
