// What Moodle's two exports have in common when they are told by their shape.

import { groupBy } from '../../../common/group-by';
import { cellAt } from '../../../tables/table';
import { type ColumnShapes, EMAIL_ADDRESS } from '../column-shapes';
import { findStudentColumns } from '../../columns/student-columns';
import { looksLikeTime } from '../../times/worded-times';

/** Moodle writes "-" where there is no time yet. */
export function holdsMoodleTimes(columns: ColumnShapes, position: number): boolean {
  return columns.holds(position, (value) => value === '-' || looksLikeTime(value));
}

/**
 * A site chooses the fields that follow the name: an address, a number or a login, but also a department or a town.
 * One that two names share identifies nobody.
 */
export function profileHeadings(columns: ColumnShapes, names: number[], fields: number[]): [number, string][] {
  const identifies = (position: number): boolean => {
    const filled = columns.rows.filter((cells) => cellAt(cells, position).trim() !== '');
    return [...groupBy(filled, (cells) => cells[position]).values()].every(
      (rows) => new Set(rows.map((cells) => names.map((name) => cells[name]).join())).size === 1,
    );
  };
  const known = findStudentColumns(fields.map((position) => columns.translated[position]));
  const unknown = fields.filter((_, at) => ![known.email, known.login, known.number].flat().includes(at));
  const tests: [unknown, string, (position: number) => boolean][] = [
    [known.email, 'Email address', (at) => columns.holds(at, EMAIL_ADDRESS)],
    [known.number, 'ID number', (at) => columns.holds(at, /^[A-Z]{0,4}[\d/-]+[A-Z]?$/) && identifies(at)],
    // Moodle's logins have no capitals.
    [known.login, 'Username', (at) => columns.holds(at, /^[a-z\d._@-]+$/) && identifies(at)],
  ];
  const headings = new Map<number, string>();
  for (const [isKnown, heading, fits] of tests) {
    // Where both are figures or both addresses, the login is the earlier.
    const position = isKnown ? undefined : unknown.findLast((at) => !headings.has(at) && fits(at));
    if (position !== undefined) headings.set(position, heading);
  }
  return [...headings];
}
