import { columnKey, findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { converted } from '../import/changes';
import type { Verdict } from '../import/correctness';
import type { LogFile, LogFormat } from './format';
import { columnsNamed, type RowRule } from './read-columns';

const HINT: Verdict = { correct: 0, treatment: converted('Asking for a hint first counts as wrong') };
/** DataShop adds these two skill models to every data set. */
const AUTOMATIC_MODELS = ['kcsinglekc', 'kcuniquestep'];

/** The default skill model, else the first that a person made, else any. */
function findSkillModel(header: string[]): number | null {
  const models = header.filter((name) => /^\s*kc[ _]?\(/i.test(name));
  const authored = models.filter((name) => !AUTOMATIC_MODELS.includes(columnKey(name)));
  return findColumn(header, 'KC (Default)', ...authored, ...models);
}

export function datashopColumns(time: string[], correct: string[]): LogFormat['guessColumns'] {
  const guess = columnsNamed({ student: 'Anon Student Id', item: ['Step Name', 'Problem Name'], time, correct });
  return (header) => ({ ...guess(header), skill: findSkillModel(header) });
}

/** Step names repeat from problem to problem, so an item is the two together. */
export function datashopRule({ head, columns, use }: LogFile): RowRule {
  const header = head[0].cells;
  const problem = columns.item === findColumn(header, 'Step Name') ? findColumn(header, 'Problem Name') : null;
  use('item', problem);
  return (entry, cells) => {
    if (problem !== null) entry.item = `${cellAt(cells, problem).trim()} / ${entry.item.trim()}`;
    if (entry.skill.trim() === '.') entry.skill = '';
    if (/^\s*hint\s*$/i.test(cellAt(cells, columns.correct))) entry.correct = HINT;
    return undefined;
  };
}
