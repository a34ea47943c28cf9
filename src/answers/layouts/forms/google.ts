import { columnKey } from '../../../tables/header';
import { cellAt } from '../../../tables/table';
import { amountIn, positionsOf } from '../../cells';
import { findStudentColumns, positionsIn } from '../../columns/student-columns';
import { guessWideColumns, type WideColumns } from '../../columns/wide-columns';
import type { AnswerFormat } from '../../format';
import type { HeadedTable } from '../../headed-table';
import { type ColumnShapes, EMAIL_ADDRESS, headingsFrom, NUMBER } from '../column-shapes';
import { wideLayout } from '../wide';
import { checkHasStudent, columnsRepeating, readForm, scoreColumns, withoutUnscored } from './scores';

const SCORE = /\[score\]$/i;
const SCORE_OR_FEEDBACK = /\[(?:score|feedback)\]$/i;
/** "[Score]" or "[Feedback]" in any language. */
const SUFFIX = /\[[^[\]]{1,30}\]$/;
/** "-- / 2", or "1.00 / 2" once it is marked. */
const OUT_OF = /\/([^/]*)$/;
const TOTAL = /^(?:\d+(?:[.,]\d+)?|--) \/ \d+(?:[.,]\d+)?$/;
/** "2026/03/10 10:08:41 AM GMT+1": the download has the year first and names the zone, in every language. */
const DOWNLOADED_TIME = /^\d{4}\/\d\d\/\d\d .* (?:GMT\S*|[A-Z]{2,4})$/;

const hasTimestamp = (header: string[]): boolean => columnKey(cellAt(header, 0)) === 'timestamp';

const scoresOf = (table: HeadedTable): Map<number, number> => scoreColumns(table, SCORE, SCORE_OR_FEEDBACK);

/** The maximum points of each column, from its scores. Empty if all are 0, as in a quiz whose points were never set. */
function maximumsOf(table: HeadedTable): (number | null)[] {
  const scores = scoresOf(table);
  const points = table.header.cells.map((_, position) => {
    const maximums = table.rows.map(({ cells }) =>
      amountIn(OUT_OF.exec(cellAt(cells, scores.get(position)))?.[1] ?? ''),
    );
    return maximums.find((maximum) => maximum !== null) ?? null;
  });
  return points.some(Boolean) ? points : [];
}

function columnsOf(table: HeadedTable): WideColumns {
  const guess = guessWideColumns(table, {
    ignored: positionsOf(table.header.cells, (heading) => SCORE_OR_FEEDBACK.test(heading)),
    questions: maximumsOf(table).flatMap((points, position) => (points ? position : [])),
  });
  return withoutUnscored(table, guess, scoresOf(table));
}

/** The English headings of a quiz's scores and feedback, by the column of their question. */
function scoreHeadings(columns: ColumnShapes): Map<number, [number, string][]> {
  const scored = [...columnsRepeating(columns.headings, SUFFIX)].flatMap(([at, repeats]) => {
    const score = [TOTAL, NUMBER].flatMap((shape) => repeats.filter((column) => columns.holds(column, shape))).at(0);
    const english = (column: number): [number, string] => [
      column,
      `${columns.headings[at]} [${column === score ? 'Score' : 'Feedback'}]`,
    ];
    return score === undefined || repeats.length !== 2 ? [] : [[at, repeats.map(english)] as const];
  });
  return new Map(scored);
}

/** The time comes first, then the address and the total if there are any. */
function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const { translated } = columns;
  if (columns.has('timestamp')) return undefined;
  const scored = scoreHeadings(columns);
  const scores = [...scored.values()].flat();
  if (!columns.holdsTimes(0)) return scored.size > 0 ? new Map(scores) : undefined;
  const email = columns.holds(1, EMAIL_ADDRESS) && !scored.has(1);
  const total = email ? 2 : 1;
  const hasTotal = columns.holds(total, TOTAL) && !scored.has(total);
  const isForm = scored.size > 0 || hasTotal || columns.holds(0, DOWNLOADED_TIME) || hasTimestamp(translated);
  if (!isForm) return undefined;

  // In an unknown language, and with no address, any question may be the one that asks for the name.
  const isUnderstood = email || hasTimestamp(translated) || positionsIn(findStudentColumns(translated)).length > 0;
  return new Map([
    ...headingsFrom(0, isUnderstood ? ['Timestamp'] : []),
    ...headingsFrom(1, email ? ['Email address'] : []),
    ...headingsFrom(total, hasTotal ? ['Total score'] : []),
    ...scores,
  ]);
}

export const googleForms: AnswerFormat = {
  title: 'Google Forms',
  recognises: (header) => header.some((heading) => SCORE.test(heading.trim())) || hasTimestamp(header),
  englishHeadings,
  read(table, chosen) {
    const columns = chosen ?? columnsOf(table);
    if (!chosen && !hasTimestamp(table.header.cells)) checkHasStudent(table, columns, 'Google');
    return readForm(table, columns, scoresOf(table), maximumsOf(table));
  },
  layout: (table) => wideLayout(columnsOf(table)),
};
