import { Refusal } from '../../common/refusal';
import type { HeadedTable } from '../../answers/headed-table';
import { findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { moodleWorksheet } from '../../answers/layouts/moodle-worksheet';
import { type Destination, exampleOf, readPoints } from './destination';

const OTHER_LANGUAGE =
  'This worksheet is not in English, so only its marks are filled in. Moodle itself skips any that are locked.';

const NO_MAXIMUM = 'This worksheet gives no maximum. Moodle skips any mark that is above its own.';

/**
 * Moodle translates its headings but keeps their order: the participant, the name, and later the mark followed by a
 * maximum that is the same in every row. Null if the table is not like that.
 */
function englishHeader({ header, rows }: HeadedTable): string[] | null {
  const all = (column: number, pattern: RegExp): boolean =>
    rows.every(({ cells }) => pattern.test(cellAt(cells, column)));
  const isMaximum = (column: number): boolean =>
    all(column, /^\d+[.,]\d\d$/) && new Set(rows.map(({ cells }) => cells[column])).size === 1;
  const maximum = header.cells.findIndex((_, column) => column > 3 && isMaximum(column) && !isMaximum(column + 1));
  if (rows.length === 0 || maximum < 0 || header.cells.length < maximum + 3 || !all(0, /^\D{3,}\d+$/)) return null;
  const known = { 0: 'Identifier', 1: 'Full name', [maximum - 1]: 'Grade', [maximum]: 'Maximum Grade' };
  return header.cells.map((_, column) => known[column] ?? (all(column, /^\S+@\S+$/) ? 'Email address' : ''));
}

/** Null if the table is not a grading worksheet. */
export function moodleDestination(table: HeadedTable): Destination | null {
  const inEnglish = moodleWorksheet.recognises(table.header.cells);
  const header = inEnglish ? table.header.cells : englishHeader(table);
  if (!header) return null;
  const [markColumn, maximum, scale, changeable, feedbackColumn] = [
    ...['grade', 'maximum grade', 'scale', 'grade can be changed', 'feedback comments'],
  ].map((heading) => findColumn(header, heading));
  if (markColumn === null || (inEnglish && findColumn(header, 'last modified (grade)') === null)) {
    throw new Refusal(
      `${table.name} lacks the "Grade" or the "Last modified (grade)" column, so Moodle would refuse it. Download the worksheet again.`,
    );
  }
  const cellsOf = (column: number | null): string[] => table.rows.map(({ cells }) => cellAt(cells, column).trim());
  const most = cellsOf(maximum).find((cell) => readPoints(cell) !== null) ?? '';
  const words = cellsOf(scale).find(Boolean) ?? '';
  return {
    system: 'Moodle',
    columns: [],
    column: markColumn,
    scale: words
      .split(/\r?\n/)
      .map((word) => word.trim())
      .filter(Boolean),
    notes: [...(inEnglish ? [] : [OTHER_LANGUAGE]), ...(most || words ? [] : [NO_MAXIMUM])],
    students: moodleWorksheet.read({ ...table, header: { ...table.header, cells: header } }).attempts,
    uploadNote: null,
    isNamesake: false,
    markColumn,
    feedbackColumn,
    maximum: most,
    example: exampleOf(most, cellsOf(markColumn)),
    barrier({ cells }, points) {
      if (cellAt(cells, changeable).trim().toLowerCase() === 'no') return 'locked';
      return points !== null && points > (readPoints(most) ?? Infinity) ? 'out-of-range' : null;
    },
  };
}
