// What a cell of the grid shows, and what typing or pasting into it means.
import { faultIn, readPointsCell } from '../../answers/points/points-cell';
import type { GridCell, GridEntry } from '../../api/types';

export const textOfValue = (value: GridEntry['value']): string => (value === 'absent' ? 'abs' : String(value ?? ''));

export const valueOf = ({ status, points }: GridCell): GridEntry['value'] => (status === 'absent' ? 'absent' : points);

/** For a cell that has no mark and waits for none. */
export const PLACEHOLDERS: Partial<Record<GridCell['status'], string>> = { blank: 'blank', 'not-asked': 'n/a' };

/** The entry, or why the text cannot be one. */
export function entryFor(text: string, cell: GridCell, outOf: number): GridEntry | string {
  const { answerId, status } = cell;
  const read = readPointsCell(text);
  const fault = faultIn(read, outOf);
  if (fault) return `“${text.trim()}” ${fault}.`;
  if (read.kind === 'excused') return 'To excuse a student, press Excuse or adjust at the end of the row.';
  if (read.kind === 'absent') {
    if (status !== 'paper' && status !== 'absent') return 'Only work on paper can be set absent.';
    return cell.points === null ? { answerId, value: 'absent', outOf } : 'This has a mark. Clear that first.';
  }
  if (read.kind !== 'points') return { answerId, value: null, outOf };
  return outOf > 0 ? { answerId, value: read.points, outOf } : 'This question is worth no points.';
}

/** Cells that were copied from a spreadsheet, which ends the last row too. */
export const blockIn = (pasted: string): string[][] =>
  pasted
    .replace(/\r?\n$/, '')
    .split(/\r?\n/)
    .map((line) => line.split('\t'));
