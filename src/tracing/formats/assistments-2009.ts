import { hasColumns } from '../../tables/header';
import { namedSkillReader } from './assistments-skills';
import type { LogFormat } from './format';
import { columnsNamed } from './read-columns';

export const assistments2009: LogFormat = {
  name: 'assistments-2009',
  title: 'ASSISTments 2009',
  recognises: (header) => hasColumns(header, 'order_id', 'user_id', 'problem_id', 'skill_id', 'correct'),
  guessColumns: columnsNamed({
    student: 'user_id',
    skill: 'skill_id',
    item: 'problem_id',
    order: 'order_id',
    correct: 'correct',
  }),
  read: namedSkillReader('skill_name'),
};
