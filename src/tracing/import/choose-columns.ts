// Which column has which role: the format's guess, the guesses that all formats share, and the user's corrections.
import { Refusal } from '../../common/refusal';
import { filterKeys } from '../../engine/arrays';
import { findColumn } from '../../tables/header';
import { CONTEXT_ROLES, guessContext, guessCountedTime } from '../formats/context-columns';
import type { OpenedFile } from './open-log-file';
import type { ColumnChoice, ColumnRole, ReadingOptions } from './types';

export interface ChosenColumns {
  header: string[];
  /** Has a key for each role that can be chosen in this layout. */
  columns: ColumnChoice;
  /** The heading of the time, if that is only a loose guess, which must not get the file refused. */
  looseTime?: string;
}

const isContext = (role: string): boolean => CONTEXT_ROLES.some((other) => other === role);

/** @param first What the log's first file suggests. With it, a chosen column that the file lacks is refused. */
export function chooseColumns(
  { table, format, start }: OpenedFile,
  name: string,
  options: ReadingOptions,
  first?: ChosenColumns,
): ChosenColumns {
  const [header, ...rows] = table.head.slice(start).map(({ cells }) => cells);
  if (!format.guessColumns) return { header, columns: {} };
  const guessed = format.guessColumns(header);
  const asked = options.columns ?? {};
  const usable = filterKeys(
    asked,
    (role) => asked[role as ColumnRole] !== undefined && (role in guessed || isContext(role)),
  );
  const given = first ? carryOver(usable, first.header, header, name, options) : usable;
  const columns: ColumnChoice = { ...guessed, ...given };
  if (options.withoutContext) return { header, columns: filterKeys(columns, (role) => !isContext(role)) };

  // Guesses that go by a file's first rows are made once, so that all files agree.
  const asInFirst = (heading?: string): number | null => (heading ? findColumn(header, heading) : null);
  let looseTime: string | undefined;
  if (columns.time === null && given.time === undefined) {
    columns.time = first ? asInFirst(first.looseTime) : guessCountedTime(header, rows, columns);
    looseTime = header[columns.time ?? -1];
  }
  const context = guessContext(header, first ? [] : rows, columns);
  if (first) context.group = asInFirst(first.header[first.columns.group ?? -1]);
  return { header, columns: { ...context, ...columns }, looseTime };
}

/** The user chose by position in the first file. Another file may have the same columns in another order. */
function carryOver(
  chosen: ColumnChoice,
  firstHeader: string[],
  header: string[],
  name: string,
  { keepQuestions }: ReadingOptions,
): ColumnChoice {
  const mayLack = (role: string): boolean => Boolean(keepQuestions) && (role === 'correct' || isContext(role));
  const moved = Object.entries(chosen).map(([role, position]) => {
    if (position === null) return [role, position];
    const title = firstHeader[position];
    const column = title === header[position] ? position : findColumn(header, title ?? '');
    if (title !== undefined && (column !== null || mayLack(role))) return [role, column];
    throw new Refusal(`${name} has no column ${title === undefined ? position + 1 : `"${title}"`} for the ${role}.`);
  });
  return Object.fromEntries(moved);
}
