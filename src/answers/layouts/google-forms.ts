import { columnKey } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { amountIn, positionsOf } from '../cells';
import { type ColumnShapes, EMAIL_ADDRESS, headingsFrom } from '../column-shapes';
import { UnclearColumns } from '../columns/column-notes';
import { findStudentColumns, positionsIn } from '../columns/student-columns';
import { guessWideColumns, type WideColumns } from '../columns/wide-columns';
import type { AnswerFormat } from '../format';
import type { HeadedTable } from '../headed-table';
import { withScores } from './lms-points';
import { readWide, wideLayout } from './wide';
import { withAttachments } from './without-text';

const SCORE = /\[score\]$/i;
const SCORE_OR_FEEDBACK = /\[(?:score|feedback)\]$/i;
/** "-- / 2", or "1.00 / 2" once it is marked. */
const OUT_OF = /\/([^/]*)$/;
const TOTAL = /^(?:\d+(?:[.,]\d+)?|--) \/ \d+(?:[.,]\d+)?$/;
/** "2026/03/10 10:08:41 AM GMT+1": the download has the year first and names the zone, in every language. */
const DOWNLOADED_TIME = /^\d{4}\/\d\d\/\d\d .* (?:GMT\S*|[A-Z]{2,4})$/;

const hasTimestamp = (header: string[]): boolean => columnKey(cellAt(header, 0)) === 'timestamp';

/** The points of each column, from the scores beside it. A quiz whose points were never set has 0 throughout. */
function maximumsOf({ header: { cells: header }, rows }: HeadedTable): (number | null)[] {
  const points = header.map((heading, position) => {
    if (SCORE_OR_FEEDBACK.test(heading.trim()) || !SCORE.test(cellAt(header, position + 1).trim())) return null;
    const maximums = rows.map(({ cells }) => amountIn(OUT_OF.exec(cellAt(cells, position + 1))?.[1] ?? ''));
    return maximums.find((maximum) => maximum !== null) ?? null;
  });
  return points.some(Boolean) ? points : [];
}

function columnsOf(table: HeadedTable): WideColumns {
  return guessWideColumns(table, {
    ignored: positionsOf(table.header.cells, (heading) => SCORE_OR_FEEDBACK.test(heading)),
    questions: maximumsOf(table).flatMap((points, position) => (points ? position : [])),
  });
}

/** The time comes first, then the address and the total if there are any. A quiz repeats each question twice. */
function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const { headings, translated } = columns;
  if (columns.has('timestamp') || !columns.holdsTimes(0)) return undefined;
  const scored = columns.positions.filter(
    (at) => headings[at] && [1, 2].every((step) => cellAt(headings, at + step).startsWith(`${headings[at]} [`)),
  );
  const email = columns.holds(1, EMAIL_ADDRESS) && !scored.includes(1);
  const total = email ? 2 : 1;
  const hasTotal = columns.holds(total, TOTAL) && !scored.includes(total);
  const isForm = scored.length > 0 || hasTotal || columns.holds(0, DOWNLOADED_TIME) || hasTimestamp(translated);
  if (!isForm) return undefined;

  // In an unknown language, and with no address, any question may be the one that asks for the name.
  const isUnderstood = email || hasTimestamp(translated) || positionsIn(findStudentColumns(translated)).length > 0;
  return new Map([
    ...headingsFrom(0, isUnderstood ? ['Timestamp'] : []),
    ...headingsFrom(1, email ? ['Email address'] : []),
    ...headingsFrom(total, hasTotal ? ['Total score'] : []),
    ...scored.flatMap((at) => headingsFrom(at + 1, [`${headings[at]} [Score]`, `${headings[at]} [Feedback]`])),
  ]);
}

export const googleForms: AnswerFormat = {
  title: 'Google Forms',
  recognises: (header) => header.some((heading) => SCORE.test(heading.trim())) || hasTimestamp(header),
  englishHeadings,
  read(table, chosen) {
    const header = table.header.cells;
    const columns = chosen ?? columnsOf(table);
    if (!chosen && !hasTimestamp(header) && positionsIn(columns.students).length === 0) {
      throw new UnclearColumns(
        `No column of the Google form ${table.name} was recognised as the student. Choose the columns.`,
      );
    }
    const scores = columns.questions.map((at) => (SCORE.test(cellAt(header, at + 1).trim()) ? at + 1 : null));
    return withAttachments(withScores(readWide(table, columns, maximumsOf(table)), table.rows, scores));
  },
  layout: (table) => wideLayout(columnsOf(table)),
};
