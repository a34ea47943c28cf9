import { findColumn, hasColumns } from '../../tables/header';
import { namedSkillReader } from './assistments-skills';
import type { LogFormat } from './format';

export const assistments2012: LogFormat = {
  name: 'assistments-2012',
  title: 'ASSISTments 2012',
  recognises: (header) => hasColumns(header, 'user_id', 'problem_id', 'skill_id', 'skill', 'start_time', 'correct'),
  guessColumns: (header) => ({
    student: findColumn(header, 'user_id'),
    skill: findColumn(header, 'skill_id'),
    item: findColumn(header, 'problem_id'),
    time: findColumn(header, 'start_time'),
    order: findColumn(header, 'problem_log_id'),
    correct: findColumn(header, 'correct'),
  }),
  read: namedSkillReader('skill'),
};
