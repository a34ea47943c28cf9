import { findColumn, hasColumns } from '../../tables/header';
import type { LogFormat } from './format';
import { columnsNamed, readColumns } from './read-columns';

const STUDENT_COLUMNS = ['studentId', 'ITEST_id'];

/** One row per attempt. The action's number keeps two attempts within one second from passing for duplicates. */
export const assistments2017: LogFormat = {
  name: 'assistments-2017',
  title: 'ASSISTments 2017',
  recognises: (header) =>
    findColumn(header, ...STUDENT_COLUMNS) !== null && hasColumns(header, 'problemId', 'skill', 'startTime', 'correct'),
  guessColumns: columnsNamed({
    student: STUDENT_COLUMNS,
    skill: 'skill',
    item: 'problemId',
    time: 'startTime',
    order: ['action_num', 'actionId'],
    correct: 'correct',
  }),
  async read(files, draft) {
    for await (const file of files) await readColumns(file, draft, undefined, { timetaken: 'seconds' });
    return [];
  },
};
