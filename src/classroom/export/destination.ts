import { parseNumber } from '../../tables/numbers';
import type { Row } from '../../tables/table';
import type { Attempt } from '../../answers/format';
import type { GradebookPreview, RowOutcome } from './types';

/** Where marks go in a Canvas gradebook or a Moodle worksheet. */
export interface Destination extends Pick<GradebookPreview, 'system' | 'columns' | 'column' | 'scale' | 'uploadNote'> {
  /** Every row that is a real student's. */
  students: Attempt[];
  /** Null until one is chosen. */
  markColumn: number | null;
  /** Whether the marks' column is there already, under the assignment's name. */
  isNamesake: boolean;
  feedbackColumn: number | null;
  maximum: string;
  /** Shows how the file writes points. */
  example: string;
  /** Why the row's mark must stay, if it must. */
  barrier(row: Row, points: number | null): RowOutcome | null;
}

/** The last point or comma is the decimal mark, and any other separator groups thousands. */
export function readPoints(cell: string): number | null {
  const points = parseNumber(cell.replace(/[.,](?=.*[.,])|[\s']/g, ''));
  return Number.isFinite(points) ? points : null;
}

/** The maximum, or where that shows no decimal mark, the first of the cells that does. */
export function exampleOf(maximum: string, cells: string[]): string {
  return [maximum, ...cells].find((cell) => /^\d[\d.,]*[.,]\d+$/.test(cell.trim())) ?? '';
}

/** With the decimal mark of `example` and at least as many places, and with no grouping. */
export function writePoints(points: number, example: string): string {
  const [, mark = '.', places = ''] = /([.,])(\d+)$/.exec(example.trim()) ?? [];
  const options = { useGrouping: false, minimumFractionDigits: Math.min(places.length, 6), maximumFractionDigits: 6 };
  return points.toLocaleString('en', options).replace('.', mark);
}
