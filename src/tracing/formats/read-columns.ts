import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import { findColumn } from '../../tables/header';
import { cellAt, checkRowWidth, exactCells, type Row } from '../../tables/table';
import { dropped, type Treatment } from '../import/changes';
import type { Draft, Entry } from '../import/draft';
import type { ColumnChoice, ColumnRole } from '../import/types';
import { splitHeading } from '../import/units';
import { CONTEXT_ROLES } from './context-columns';
import type { LogFile, LogFormat } from './format';
import { contextReader, type LayoutUnits } from './read-context';

const REPEATED_HEADER = dropped('Repeats the header');

/** A format's own rule for a row: it amends the entry, or returns why the row is dropped. It is given `exactCells`. */
export type RowRule = (entry: Entry, cells: string[]) => Treatment | undefined;

const MAIN_ROLES: ColumnRole[] = ['student', 'skill', 'item', 'time', 'order', 'correct'];
export const COLUMN_ROLES: ColumnRole[] = [...MAIN_ROLES, ...CONTEXT_ROLES];

/** The `guessColumns` of a format that knows its columns by name. Of several names, the first that is there counts. */
export function columnsNamed(
  names: Partial<Record<ColumnRole, string | string[]>>,
): (header: string[]) => ColumnChoice {
  return (header) =>
    Object.fromEntries(MAIN_ROLES.map((role) => [role, findColumn(header, ...[names[role] ?? []].flat())]));
}

/** The `read` of a format that has one interaction per row and needs nothing from other files. */
export function columnReader(ruleFor?: (file: LogFile, draft: Draft) => RowRule | undefined): LogFormat['read'] {
  return async (files, draft) => {
    for await (const file of files) await readColumns(file, draft, ruleFor?.(file, draft));
    return [];
  };
}

export async function readColumns(file: LogFile, draft: Draft, rule?: RowRule, units?: LayoutUnits): Promise<void> {
  const header = file.head[0].cells;
  checkColumns(file, draft);
  for (const role of MAIN_ROLES) file.use(role, file.columns[role]);
  const contextIn = contextReader(file, draft, units);
  const { student, item, time, order, correct } = file.columns;
  const skill = file.columns.skill ?? item;
  if (skill !== file.columns.skill) draft.notes.add('There is no skill column, so each item is a skill of its own.');
  if (typeof time === 'number') {
    draft.times.namedAsDays = /date|day|week/i.test(header[time]);
    draft.times.namedUnit = splitHeading(header[time]).unit;
  }
  draft.times.dayOffsets.add(file.dayOffset);
  if (typeof correct === 'number') draft.results.namedAsOutcome = /correct|right|success/i.test(header[correct]);
  else draft.notes.add(`${file.name} has no column of outcomes, so each of its rows is a question.`);

  for await (const batch of file.rows) {
    for (const row of batch) {
      const { cells, line } = row;
      const exact = exactCells(row);
      checkWidth(row, file);
      const entry: Entry = {
        student: cellAt(cells, student),
        skill: cellAt(cells, skill),
        item: cellAt(cells, item),
        time: cellAt(exact, time),
        order: cellAt(exact, order),
        correct: cellAt(exact, correct),
        context: contextIn?.(row),
      };
      if (entry.student.includes('\n') || entry.skill.includes('\n') || entry.item.includes('\n')) {
        draft.notes.add(`Some names in ${file.name} run over several lines. If that is unexpected, check its quotes.`);
      }
      const isHeader = entry.correct === cellAt(header, correct) && entry.student === cellAt(header, student);
      const reasonToDrop = isHeader ? REPEATED_HEADER : rule?.(entry, exact);
      if (reasonToDrop) draft.drop(reasonToDrop, line);
      else draft.add(entry, line);
    }
  }
}

export function checkWidth(row: Row, { head, name }: LogFile): void {
  checkRowWidth(row, head[0].cells.length, name);
}

function checkColumns({ columns, head, name }: LogFile, { options }: Draft): void {
  const has = (role: ColumnRole): boolean => typeof columns[role] === 'number';
  const missing = [
    !has('student') && 'the student',
    !has('skill') && !has('item') && 'the skill',
    !has('correct') && !options.keepQuestions && 'whether the response was correct',
  ].filter((need) => need !== false);
  if (missing.length === 0) return;
  const needs = new Intl.ListFormat('en', { type: 'disjunction' }).format(missing);
  throw new Refusal(
    `No column of ${name} was recognised as ${needs}. Its header, on line ${head[0].line}, has ${someOf(head[0].cells, 12)}. Choose the columns, or name them student, skill and correct.`,
  );
}
