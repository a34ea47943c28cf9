import type { HeadedTable } from '../headed-table';
import { columnKey } from '../../tables/header';
import { cellAt } from '../../tables/table';
import { amountIn, positionsOf } from '../cells';
import type { AnswerFormat } from '../format';
import { guessWideColumns, readWide, type WideColumns, wideLayout } from './wide';

const SCORE = /\[score\]$/i;
const SCORE_OR_FEEDBACK = /\[(?:score|feedback)\]$/i;
/** "-- / 2", or "1.00 / 2" once it is marked. */
const OUT_OF = /\/([^/]*)$/;

/** The points of each column, from the scores beside it. A quiz whose points were never set has 0 throughout. */
function worthOf({ header: { cells: header }, rows }: HeadedTable): (number | null)[] {
  const worth = header.map((heading, position) => {
    if (SCORE_OR_FEEDBACK.test(heading.trim()) || !SCORE.test(cellAt(header, position + 1).trim())) return null;
    const maximums = rows.map(({ cells }) => amountIn(OUT_OF.exec(cellAt(cells, position + 1))?.[1] ?? ''));
    return maximums.find((maximum) => maximum !== null) ?? null;
  });
  return worth.some(Boolean) ? worth : [];
}

function columnsOf(table: HeadedTable): WideColumns {
  return guessWideColumns(table, {
    ignored: positionsOf(table.header.cells, (heading) => SCORE_OR_FEEDBACK.test(heading)),
    questions: worthOf(table).flatMap((points, position) => (points ? position : [])),
  });
}

export const googleForms: AnswerFormat = {
  title: 'Google Forms',
  recognises: (header) =>
    header.some((heading) => SCORE.test(heading.trim())) || columnKey(cellAt(header, 0)) === 'timestamp',
  read: (table) => readWide(table, columnsOf(table), worthOf(table)),
  layout: (table) => wideLayout(columnsOf(table)),
};
