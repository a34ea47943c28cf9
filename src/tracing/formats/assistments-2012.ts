import { hasColumns } from '../../tables/header';
import { namedSkillReader } from './assistments-skills';
import type { LogFormat } from './format';
import { columnsNamed } from './read-columns';

export const assistments2012: LogFormat = {
  name: 'assistments-2012',
  title: 'ASSISTments 2012',
  recognises: (header) => hasColumns(header, 'user_id', 'problem_id', 'skill_id', 'skill', 'start_time', 'correct'),
  guessColumns: columnsNamed({
    student: 'user_id',
    skill: 'skill_id',
    item: 'problem_id',
    time: 'start_time',
    order: 'problem_log_id',
    correct: 'correct',
  }),
  read: namedSkillReader('skill'),
};
