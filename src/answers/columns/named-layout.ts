import { namedColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { describeTable } from '../read-submissions';
import { roleOfValues } from './student-columns';
import type { SubmissionOptions, TableLayout } from '../types';

/** Each column by its heading or its number. An empty name says that there is none. */
export type ColumnNames = Partial<Record<'student' | 'time' | 'question' | 'answer' | 'reference', string>>;

/** The layout that the reader would choose, corrected by the columns that the user named. */
export async function layoutWithNames(
  paths: string[],
  options: SubmissionOptions,
  names: ColumnNames,
): Promise<TableLayout | undefined> {
  if (Object.keys(names).length === 0) return undefined;
  const { header, firstRows, layout } = await describeTable(paths, options);
  const chosen = Object.entries(names).map(([role, name]) => [role, name ? namedColumn(header, name) : undefined]);
  const { student, ...columns }: Partial<Record<keyof ColumnNames, number>> = Object.fromEntries(chosen);
  const isFree = (position: unknown): boolean => !chosen.some(([, taken]) => taken === position);
  const guessed: Partial<Record<string, number>> = Object.fromEntries(
    Object.entries(layout ?? {}).filter(([, position]) => typeof position === 'number' && isFree(position)),
  );

  const { name, login, email, number, canvasId, ...guessedColumns } = guessed;
  const values = firstRows.map((cells) => cellAt(cells, student).trim()).filter(Boolean);
  const identity = 'student' in names ? { [roleOfValues(values)]: student } : { name, login, email, number, canvasId };
  const { answer, question, reference, time } = { ...guessedColumns, ...columns };
  if (answer !== undefined) return { shape: 'long', ...identity, time, answer, question, reference };
  const questions = layout?.shape === 'wide' ? layout.questions : [...header.keys()];
  return { shape: 'wide', ...identity, time, questions: questions.filter(isFree) };
}
