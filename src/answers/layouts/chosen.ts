// Reads a table whose columns the user has chosen, in the column mapper or with --column.
import { Refusal } from '../../common/refusal';
import { chosenLongColumns, chosenPositions, type ColumnChoices } from '../columns/chosen-columns';
import { UnclearColumns, unclearColumns } from '../columns/column-notes';
import { guessLongColumns } from '../columns/long-columns';
import { columnsOfLayout, positionsIn } from '../columns/student-columns';
import { guessWideColumns } from '../columns/wide-columns';
import type { AnswerFormat, FileContents } from '../format';
import { type HeadedTable, headingOf } from '../headed-table';
import type { TableLayout } from '../types';
import { longTable, longLayout, readLong } from './long';
import { readWide, wideTable, wideLayout } from './wide';

/** A form is still read by its own layout, which keeps the points and scores beside the chosen questions. */
const isForm = (format?: AnswerFormat): format is AnswerFormat =>
  format?.layout !== undefined && format !== wideTable && format !== longTable;

export function checkLayout(table: HeadedTable, layout: TableLayout): void {
  const { name, header } = table;
  const positions = Object.values(layout)
    .flat()
    .filter((value) => typeof value === 'number');
  const missing = positions.find((position) => !(position in header.cells));
  if (missing !== undefined) throw new Refusal(`${name} has no column ${missing + 1}. Choose its columns again.`);
  const twice = positions.find((position, at) => positions.indexOf(position) !== at);
  if (twice !== undefined) {
    throw new Refusal(
      `The column "${headingOf(table, twice)}" of ${name} was chosen for two things. Choose one of them.`,
    );
  }
}

/** Reads a table as the user says that it is laid out. */
export function readWithLayout(table: HeadedTable, layout: TableLayout, format?: AnswerFormat): FileContents {
  checkLayout(table, layout);
  const { section, time, attempt } = layout;
  const shared = { students: columnsOfLayout(layout), section, time, attempt };
  if (layout.shape === 'wide') {
    const columns = { ...shared, questions: layout.questions };
    return isForm(format) ? format.read(table, columns) : readWide(table, columns);
  }
  const { answer, question, questionId, reference } = layout;
  // The user can choose only one reference column. If it is the first that was guessed, the other guesses are kept.
  const guessed = guessLongColumns(table).references;
  const references = reference === guessed[0] ? guessed : [reference ?? []].flat();
  return readLong(table, guessLongColumns(table, { ...shared, answer, question, questionId, references }));
}

/** The layout that would be guessed, corrected by the columns that the user named. */
export function layoutWithChoices(table: HeadedTable, choices: ColumnChoices, format?: AnswerFormat): TableLayout {
  const chosen = chosenLongColumns(table, choices);
  const guessedLayout = format?.layout?.(table);
  if (choices.answers === undefined && (guessedLayout?.shape === 'long' || choices.answer !== undefined)) {
    const { answer, ...columns } = guessLongColumns(table, chosen);
    if (answer !== undefined) return longLayout({ ...columns, answer });
  }

  const questions = choices.answers === undefined ? undefined : chosenPositions(table, choices.answers, true);
  if (!questions && format && !guessedLayout) {
    throw new UnclearColumns(
      `${table.name} has columns of its system's own among the answers. Choose the answers too.`,
    );
  }
  const guess = guessWideColumns(table, questions && { questions }, chosen.students);
  const time = 'time' in chosen ? chosen.time : guess.time;
  const isFree = (position: number): boolean => position !== time && !positionsIn(guess.students).includes(position);
  const known = questions ?? (isForm(format) && guessedLayout?.shape === 'wide' ? guessedLayout.questions : undefined);
  const unclear = known ? [] : (guess.unclear ?? []).filter(isFree);
  if (unclear.length > 0) throw unclearColumns(table, unclear);
  return wideLayout({ ...guess, time, questions: questions ?? (known ?? guess.questions).filter(isFree) });
}
