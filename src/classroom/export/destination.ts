// What a Canvas gradebook and a Moodle worksheet have in common, as places to write marks.
import type { Attempt } from '../../answers/format';
import { parseNumber } from '../../tables/numbers';
import type { Row } from '../../tables/table';
import type { GradebookPreview, RowOutcome } from './types';

export interface Destination extends Pick<GradebookPreview, 'system' | 'columns' | 'column' | 'scale' | 'uploadNote'> {
  /** Every row that is a real student's. */
  students: Attempt[];
  /** Null until one is chosen. */
  markColumn: number | null;
  /** Whether the marks' column is there already, under the assignment's name. */
  hasAssignmentName: boolean;
  feedbackColumn: number | null;
  maximum: string;
  /** A cell that shows the file's decimal mark and number of places. */
  numberExample: string;
  /** Why the row's mark must not be changed, or null if it may be. */
  reasonToKeep(row: Row, points: number | null): RowOutcome | null;
}

/** The last point or comma is the decimal mark, and any other separator groups thousands. */
export function readPoints(cell: string): number | null {
  const points = parseNumber(cell.replace(/[.,](?=.*[.,])|[\s']/g, ''));
  return Number.isFinite(points) ? points : null;
}

/** The maximum, or where that shows no decimal mark, the first of the cells that does. */
export function numberExampleOf(maximum: string, cells: string[]): string {
  return [maximum, ...cells].find((cell) => /^\d[\d.,]*[.,]\d+$/.test(cell.trim())) ?? '';
}

/** With the decimal mark of `example` and at least as many places, and with no grouping. */
export function writePoints(points: number, example: string): string {
  const [, mark = '.', places = ''] = /([.,])(\d+)$/.exec(example.trim()) ?? [];
  const options = { useGrouping: false, minimumFractionDigits: Math.min(places.length, 6), maximumFractionDigits: 6 };
  return points.toLocaleString('en', options).replace('.', mark);
}
