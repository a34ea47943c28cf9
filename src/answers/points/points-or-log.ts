// A table of students, questions and scores may be one quiz's sheet of points, or a log.
import { areDistinct } from '../../common/group-by';
import { Refusal } from '../../common/refusal';
import type { HeadedTable } from '../headed-table';
import { findLongColumns, longSheet } from './long-sheet';
import { amountsIn, type PointsSheet } from './sheet';

/**
 * A sheet has each student on each question once, no times, and some question that is worth more than a point. It is
 * `likely` one if it says so and has no skills, which are a log's.
 */
export function longSheetChance(table: HeadedTable): 'likely' | 'possible' | 'none' {
  const columns = findLongColumns(table);
  if (!columns || columns.time !== undefined || columns.attempt !== undefined) return 'none';
  let sheet: PointsSheet;
  try {
    sheet = longSheet(table, columns);
  } catch (error) {
    if (error instanceof Refusal) return 'none';
    throw error;
  }
  const amounts = amountsIn(sheet.rows.flatMap(({ cells }) => [...cells.values()]));
  const maxima = [...sheet.questions.map(({ maximum }) => maximum), ...amounts.map(({ outOf }) => outOf)];
  const isOnce = areDistinct(sheet.rows.map(({ identity, cells }) => JSON.stringify([identity, ...cells.keys()])));
  if (!isOnce) return 'none';
  const hasSkills = columns.skills !== undefined;
  if (maxima.some((maximum) => (maximum ?? 0) > 1)) return hasSkills ? 'possible' : 'likely';
  return !hasSkills && amounts.some(({ points }) => points > 1) ? 'possible' : 'none';
}
