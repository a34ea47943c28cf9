// A table of students, questions and scores may be one quiz's sheet of points, or a log.
import { areDistinct } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import type { HeadedTable } from '../headed-table';
import { findLongColumns, longSheet } from './long-sheet';
import { amountsIn, type PointsSheet } from './sheet';

/**
 * A sheet has each student on each question once, and some question that is worth more than a point. Times, or skills
 * with no maxima, are a log's.
 */
export function isLongPointsSheet(table: HeadedTable): boolean {
  const columns = findLongColumns(table);
  if (!columns || columns.time !== undefined || columns.attempt !== undefined) return false;
  let sheet: PointsSheet;
  try {
    sheet = longSheet(table, columns);
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
  const amounts = amountsIn(sheet.rows.flatMap(({ cells }) => [...cells.values()]));
  const maxima = [...sheet.questions.map(({ maximum }) => maximum), ...amounts.map(({ outOf }) => outOf)];
  const isOnce = areDistinct(sheet.rows.map(({ identity, cells }) => JSON.stringify([identity, ...cells.keys()])));
  const hasHigherScore = columns.skills === undefined && amounts.some(({ points }) => points > 1);
  return isOnce && (hasHigherScore || maxima.some((maximum) => (maximum ?? 0) > 1));
}
