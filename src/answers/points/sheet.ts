// A table as it would be if its cells were points, whichever way it is laid out.
import type { Attempt } from '../format';
import type { PointsCell } from './points-cell';

export interface SheetCell {
  line: number;
  text: string;
  value: PointsCell;
}

export interface SheetQuestion {
  label: string;
  maximum: number | null;
  skills: string[];
}

export interface SheetRow extends Pick<Attempt, 'line' | 'identity' | 'section' | 'time' | 'number'> {
  /** By the question's position. */
  cells: Map<number, SheetCell>;
}

export interface PointsSheet {
  questions: SheetQuestion[];
  rows: SheetRow[];
  /** What the layout shows, apart from the cells. Undefined leaves it to them. */
  hint?: 'points' | 'likely-points' | 'answers' | 'either';
  /** The columns that may hold part of a student's name. The sheet is not read while it has any. */
  unclear: number[];
  notes: string[];
}

export const cellsOf = ({ rows }: Pick<PointsSheet, 'rows'>, question: number): SheetCell[] =>
  rows.flatMap(({ cells }) => cells.get(question) ?? []);

export const amountsIn = (cells: SheetCell[]): { points: number; outOf?: number }[] =>
  cells.flatMap(({ value }) => (value.kind === 'points' ? value : []));

/** The 3 of a column in which every number is written as "2/3". */
export function sharedOutOf(cells: SheetCell[]): number | null {
  const [outOf = null, ...others] = new Set(amountsIn(cells).map((amount) => amount.outOf));
  return others.length === 0 ? outOf : null;
}
