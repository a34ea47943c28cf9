// Whether a plain table is a sheet of points, and the reader for one that is.
import { Refusal } from '../../common/refusal';
import { columnsOfLayout } from '../columns/student-columns';
import { guessWideColumns } from '../columns/wide-columns';
import type { AnswerFormat } from '../format';
import type { HeadedTable } from '../headed-table';
import { checkLayout } from '../layouts/chosen';
import { longLayout, longTable } from '../layouts/long';
import { wideLayout, wideTable } from '../layouts/wide';
import type { OpenedTable } from '../open-table';
import type { ClassFileOptions, TableLayout } from '../types';
import { judgeSheet } from './judge-sheet';
import { columnsOfLongLayout, findLongColumns, longSheet } from './long-sheet';
import { readSheet } from './read-sheet';
import type { PointsSheet } from './sheet';
import { pointsColumnsIn, wideSheet } from './wide-sheet';

/** "Q. 1 /2.00", in Moodle's report of grades. */
const MOODLE_GRADE = /\/\d+[.,]\d\d$/;

type PlainFile = OpenedTable & Pick<ClassFileOptions, 'layout' | 'maxima'>;

/** An LMS's export is never a sheet of points. */
export const isPlainTable = ({ format, layout }: PlainFile): boolean =>
  format === wideTable || format === longTable || (!format && layout !== undefined);

function sheetOf({ source, layout, maxima }: PlainFile, table: HeadedTable): PointsSheet {
  if (layout) checkLayout(table, layout);
  if (layout?.shape === 'long') return longSheet(table, columnsOfLongLayout(table, layout), maxima);
  const long = layout ? undefined : findLongColumns(table);
  if (long) return longSheet(table, long, maxima);
  const columns = layout ? { ...layout, students: columnsOfLayout(layout) } : guessWideColumns(table);
  const above = source.head.filter(({ line }) => line < table.header.line);
  return wideSheet(table, columns, { isChosen: layout !== undefined, above, maxima });
}

/** Judged by the first rows. */
export function guessCells(file: PlainFile): ReturnType<typeof judgeSheet> {
  const { start, format, layout } = file;
  if (!isPlainTable(file) || start.header.cells.some((heading) => MOODLE_GRADE.test(heading))) return 'answers';
  if (layout?.shape === 'long') return 'answers';
  if (!layout && format === longTable && !findLongColumns(start)) return 'answers';
  try {
    return judgeSheet(sheetOf(file, start));
  } catch (error) {
    // Reading it as points would hit the same refusal, and report it.
    if (error instanceof Refusal) return 'either';
    throw error;
  }
}

/** For the column mapper to start from. */
export function pointsLayout(file: PlainFile): TableLayout {
  const long = findLongColumns(file.start);
  if (long) return longLayout({ ...long, questionId: undefined, answer: long.earned });
  const wide = guessWideColumns(file.start);
  return wideLayout({ ...wide, questions: pointsColumnsIn(file.start, wide) });
}

export const pointsReader = (file: PlainFile): Pick<AnswerFormat, 'title' | 'traits' | 'read'> => ({
  title: 'Sheet of points',
  traits: { isPointsSheet: true },
  read: (table) => readSheet(sheetOf(file, table), table),
});
