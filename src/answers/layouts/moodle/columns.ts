// Recognises, in any language, the columns that Moodle's two exports have in common.

import { groupBy } from '../../../common/group-by';
import { cellAt } from '../../../tables/table';
import { findStudentColumns } from '../../columns/student-columns';
import { looksLikeTime } from '../../times/worded-times';
import { type ColumnShapes, EMAIL_ADDRESS } from '../column-shapes';

/** Moodle writes "-" where there is no time yet. */
export function holdsMoodleTimes(columns: ColumnShapes, position: number): boolean {
  return columns.holds(position, (value) => value === '-' || looksLikeTime(value));
}

/**
 * English headings for the profile fields after the name. A site chooses them: an address, a number or a login, but also
 * a department or a town. A field counts as an identifier only if no two names share a value.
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
