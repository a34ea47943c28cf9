import { findColumn, hasColumns } from '../../tables/header';
import { datashopColumns, datashopRule } from './datashop-columns';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

const CORRECT_COLUMNS = ['Correct First Attempt', 'First Attempt'];

export const datashopSteps: LogFormat = {
  name: 'datashop-steps',
  title: 'KDD Cup or DataShop steps',
  dialect: { looseQuotes: true },
  recognises: (header) => hasColumns(header, 'Anon Student Id') && findColumn(header, ...CORRECT_COLUMNS) !== null,
  guessColumns: datashopColumns(['First Transaction Time', 'Step Start Time'], CORRECT_COLUMNS),
  read: columnReader(datashopRule),
};
