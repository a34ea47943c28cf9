import { hasColumns } from '../../tables/header';
import type { LogFormat } from './format';
import { columnReader, columnsNamed } from './read-columns';

/** A sequence is a problem set that drills one skill. The problems themselves are not recorded. */
export const assistments2015: LogFormat = {
  name: 'assistments-2015',
  title: 'ASSISTments 2015',
  recognises: (header) => hasColumns(header, 'user_id', 'log_id', 'sequence_id', 'correct'),
  guessColumns: columnsNamed({ student: 'user_id', skill: 'sequence_id', order: 'log_id', correct: 'correct' }),
  read: columnReader(),
};
