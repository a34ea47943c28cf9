import { findColumn, hasColumns } from '../../tables/header';
import { namedSkillReader } from './assistments-skills';
import type { LogFormat } from './format';

export const assistments2009: LogFormat = {
  name: 'assistments-2009',
  title: 'ASSISTments 2009',
  recognises: (header) => hasColumns(header, 'order_id', 'user_id', 'problem_id', 'skill_id', 'correct'),
  guessColumns: (header) => ({
    student: findColumn(header, 'user_id'),
    skill: findColumn(header, 'skill_id'),
    item: findColumn(header, 'problem_id'),
    time: null,
    order: findColumn(header, 'order_id'),
    correct: findColumn(header, 'correct'),
  }),
  read: namedSkillReader('skill_name'),
};
