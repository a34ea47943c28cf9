// Finds the rows of a sheet of points that are no student's: the maxima, and averages and the like.
import { cellAt, type Row } from '../../tables/table';
import { textKey } from '../cells';
import { namesSomeone } from '../students/identifiers';
import type { Identity } from '../students/identity';
import { readPointsCell } from './points-cell';

const MAXIMA =
  /^(?:(?:max(?:imum)?\.?|possible|available|full|total possible) (?:points?|marks?|scores?|pts|punkte|punktzahl)|(?:points|marks|pts)(?: (?:possible|available))?|out of|possible|available|worth|punkte|barème)$/;
const SUMMARY =
  /^(?:(?:class|group|question|overall|grand) )?(?:average|avg|mean|median|mode|totals?|sum|count|minimum|lowest|highest|range|sd|st(?:an)?d(?:ard)?\.? ?dev(?:iation)?|facility|percent(?:age)?|%|durchschnitt|mittelwert|summe|moyenne|promedio|média)\.?(?: (?:points?|marks?|scores?|correct|%|\(%\)))?$/;
/** Also a first name. */
const MAX = /^max(?:imum)?\.?$/;
const MIN = /^(?:min|minimum|lowest)\.?$/;

export type NamedRow = Row & { identity: Identity };

interface SpecialRows {
  maxima?: Row;
  /** The row of maxima could also be a student's. */
  isDoubtful: boolean;
  summaries: Row[];
}

export const mayBeSpecial = ({ name, login }: Identity): boolean =>
  [MAXIMA, SUMMARY, MAX, MIN].some((pattern) => pattern.test(textKey(name || login).replace(/ ?:$/, '')));

/** The 2 of "2", "/2", "(2)" or "2 marks". */
export function maximumIn(cell: string): number | null {
  const value = readPointsCell(cell.replace(/^\s*[([]?\s*(?:\/|out of)?|[)\]]\s*$/gi, ''));
  return value.kind === 'points' && value.outOf === undefined ? value.points : null;
}

/**
 * @param above The rows above the header.
 * @param columns Those that hold points.
 * @param hasMaxima Whether the headings, or the teacher, have given every maximum.
 */
export function findSpecialRows(rows: NamedRow[], above: Row[], columns: number[], hasMaxima: boolean): SpecialRows {
  const captionOf = ({ cells }: Row): string =>
    textKey(cells.filter((cell, at) => !columns.includes(at) && /\p{L}|^%$/u.test(cell)).join(' ')).replace(/ ?:$/, '');
  const unnumbered = rows.filter(({ identity }) => !/\d/.test(identity.number + identity.canvasId));
  const called = (pattern: RegExp, among: Row[] = unnumbered): Row[] =>
    among.filter((row) => pattern.test(captionOf(row)));
  const isNeverExceeded = (row: Row): boolean =>
    columns.every((column) => {
      const maximum = maximumIn(cellAt(row.cells, column));
      const below = students.map(({ cells }) => maximumIn(cellAt(cells, column)) ?? 0);
      return maximum !== null && below.every((points) => points <= maximum);
    });

  const [max] = called(MAX);
  const extremes = max && called(MIN).length > 0 ? [max, ...called(MIN)] : [];
  const summaries = [...new Set([...called(SUMMARY), ...extremes])];
  const students = rows.filter((row) => !summaries.includes(row));
  const givesAmounts = ({ cells }: Row): boolean => columns.some((column) => maximumIn(cellAt(cells, column)) !== null);
  const stated = [...called(MAXIMA), ...called(MAXIMA, above), ...called(MAX, above)].find(givesAmounts);
  if (stated) return { maxima: stated, isDoubtful: false, summaries };

  if (max && extremes.length === 0) {
    const areNamedInFull = students.every(
      ({ identity: { name, ...identifiers } }) =>
        MAX.test(textKey(name)) || /\s/.test(name) || /\d|@/.test(Object.values(identifiers).join('')),
    );
    const mayBeStudent = captionOf(max) === 'max' && !areNamedInFull;
    if (!mayBeStudent && !hasMaxima) return { maxima: max, isDoubtful: false, summaries };
    if (!mayBeStudent && isNeverExceeded(max)) return { isDoubtful: false, summaries: [...summaries, max] };
    const isAtAnEnd = max === students[0] || max === students.at(-1);
    if (!hasMaxima && isAtAnEnd && isNeverExceeded(max)) return { maxima: max, isDoubtful: true, summaries };
  }
  const [first] = students;
  const isSubheading = first && !hasMaxima && !namesSomeone(first.identity) && isNeverExceeded(first);
  return { maxima: isSubheading ? first : undefined, isDoubtful: false, summaries };
}
