import type { HeadedTable } from '../../answers/headed-table';
import { isLocked, moodleWorksheet } from '../../answers/layouts/moodle/worksheet';
import { Refusal } from '../../common/refusal';
import { columnKey, findColumn } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { type Destination, numberExampleOf, readPoints } from './destination';

const TICK_THE_BOX =
  'Tick “Allow updating records that have been modified more recently in Moodle than in the spreadsheet”, the only box on the upload form. ' +
  'Moodle cannot read its own translated “Last modified” dates, and without the tick it skips every student whom it has graded before. ' +
  'With it, this file also replaces grades and feedback that were changed in Moodle since you downloaded the worksheet.';

const ENGLISH_DATE_WORDS =
  /\b(?:(?:mon|tues|wednes|thurs|fri|satur|sun)day|january|february|march|april|may|june|july|august|september|october|november|december|[ap]m)\b/gi;

/** Moodle writes its dates in the user's language, but reads them back with PHP's `strtotime`, which knows only English. */
const isTranslatedDate = (cell: string): boolean => /\p{L}/u.test(cell.replace(ENGLISH_DATE_WORDS, ''));

/**
 * @param table With its headings in English.
 * @param headings As the file has them.
 * @param outOf The maximum that the teacher gave, used if the file has none.
 */
export function moodleDestination(table: HeadedTable, headings: string[], outOf = Infinity): Destination {
  const header = table.header.cells;
  const markColumn = findColumn(header, 'grade');
  const modified = findColumn(header, 'last modified (grade)');
  const changeable = findColumn(header, 'grade can be changed');
  if (markColumn === null || modified === null) {
    throw new Refusal(
      `${table.name} lacks the "Grade" or the "Last modified (grade)" column, so Moodle would refuse it. Download the worksheet again.`,
    );
  }
  const cellsOf = (column: number | null): string[] => table.rows.map(({ cells }) => cellAt(cells, column).trim());
  const maximum = cellsOf(findColumn(header, 'maximum grade')).find((cell) => readPoints(cell) !== null) ?? '';
  const scale = cellsOf(findColumn(header, 'scale')).find(Boolean) ?? '';
  const isTranslated =
    columnKey(headings[modified]) !== columnKey(header[modified]) || cellsOf(modified).some(isTranslatedDate);
  return {
    system: 'Moodle',
    columns: [],
    column: markColumn,
    scale: scale
      .split(/\r?\n/)
      .map((word) => word.trim())
      .filter(Boolean),
    students: moodleWorksheet.read(table).attempts,
    uploadNote: isTranslated ? TICK_THE_BOX : null,
    hasAssignmentName: false,
    markColumn,
    feedbackColumn: findColumn(header, 'feedback comments'),
    maximum,
    numberExample: numberExampleOf(maximum, cellsOf(markColumn)),
    reasonToKeep({ cells }, points) {
      if (isLocked(cellAt(cells, changeable))) return 'locked';
      return points !== null && points > (readPoints(maximum) ?? outOf) ? 'out-of-range' : null;
    },
  };
}
