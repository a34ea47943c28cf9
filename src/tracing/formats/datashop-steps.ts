import { findColumn, hasColumns } from '../../tables/header';
import { datashopRule, findSkillModel } from './datashop-columns';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

const CORRECT_COLUMNS = ['Correct First Attempt', 'First Attempt'];

export const datashopSteps: LogFormat = {
  name: 'datashop-steps',
  title: 'KDD Cup or DataShop steps',
  dialect: { looseQuotes: true },
  recognises: (header) => hasColumns(header, 'Anon Student Id') && findColumn(header, ...CORRECT_COLUMNS) !== null,
  guessColumns: (header) => ({
    student: findColumn(header, 'Anon Student Id'),
    skill: findSkillModel(header),
    item: findColumn(header, 'Step Name', 'Problem Name'),
    time: findColumn(header, 'First Transaction Time', 'Step Start Time'),
    order: null,
    correct: findColumn(header, ...CORRECT_COLUMNS),
  }),
  read: columnReader(datashopRule),
};
