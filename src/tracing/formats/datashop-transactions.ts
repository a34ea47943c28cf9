import { findColumn, hasColumns } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import { dropped } from '../import/changes';
import { SKILL_SEPARATOR } from '../log';
import { datashopColumns, datashopRule } from './datashop-columns';
import type { LogFormat } from './format';
import { columnReader } from './read-columns';

const NOT_FIRST_ATTEMPT = dropped('Not the first attempt at a step');

export const datashopTransactions: LogFormat = {
  name: 'datashop-transactions',
  title: 'DataShop transactions',
  dialect: { looseQuotes: true },
  recognises: (header) => hasColumns(header, 'Anon Student Id', 'Attempt At Step', 'Outcome'),
  guessColumns: datashopColumns(['Time'], ['Outcome']),
  read: columnReader((file) => {
    const header = file.head[0].cells;
    const attempt = findColumn(header, 'Attempt At Step');
    // A step with several skills has them in several columns of one name.
    const skillColumns = [...header.keys()].filter((column) => header[column] === header[file.columns.skill ?? -1]);
    file.use('choice of rows', attempt);
    const sharedRule = datashopRule(file);
    return (entry, cells) => {
      if (parseNumber(cellAt(cells, attempt).trim()) !== 1) return NOT_FIRST_ATTEMPT;
      if (skillColumns.length > 1) {
        const skills = skillColumns.map((column) => cellAt(cells, column).trim());
        entry.skill = skills.filter((skill) => skill !== '').join(SKILL_SEPARATOR);
      }
      return sharedRule(entry, cells);
    };
  }),
};
