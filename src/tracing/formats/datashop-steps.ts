import { findColumn, hasColumns } from '../../tables/header';
import { parseNumber } from '../../tables/numbers';
import { cellAt } from '../../tables/table';
import type { Draft } from '../import/draft';
import { datashopColumns, datashopRule } from './datashop-columns';
import type { LogFile, LogFormat } from './format';
import { columnReader, type RowRule } from './read-columns';

const CORRECT_COLUMNS = ['Correct First Attempt', 'First Attempt'];

const guessColumns = datashopColumns(['First Transaction Time', 'Step Start Time'], CORRECT_COLUMNS);

/** A step's details are totals, up to its end. Its attempts are the wrong ones and the right ones together. */
function stepRule(file: LogFile, draft: Draft): RowRule {
  const header = file.head[0].cells;
  const end = findColumn(header, 'Step End Time');
  const corrects = file.columns.attempts === findColumn(header, 'Incorrects') ? findColumn(header, 'Corrects') : null;
  file.use('attempts', file.columns.attempts);
  if (typeof file.columns.attempts === 'number') file.use('attempts', corrects);
  const sharedRule = datashopRule(file);
  return (entry, cells) => {
    const { context } = entry;
    if (!context) return sharedRule(entry, cells);
    if (context.attempts !== undefined && corrects !== null) {
      const attempts = parseNumber(context.attempts.trim()) + parseNumber(cellAt(cells, corrects).trim());
      context.attempts = Number.isNaN(attempts) ? '' : String(attempts);
    }
    const endText = cellAt(cells, end).trim();
    if (endText !== '' && endText !== entry.time) context.until = draft.times.dates.read(endText, draft.place)?.time;
    return sharedRule(entry, cells);
  };
}

export const datashopSteps: LogFormat = {
  name: 'datashop-steps',
  title: 'KDD Cup or DataShop steps',
  dialect: { looseQuotes: true },
  recognises: (header) => hasColumns(header, 'Anon Student Id') && findColumn(header, ...CORRECT_COLUMNS) !== null,
  guessColumns: (header) => ({
    ...guessColumns?.(header),
    ...(hasColumns(header, 'Incorrects', 'Corrects') && { attempts: findColumn(header, 'Incorrects') }),
  }),
  read: columnReader(stepRule),
};
