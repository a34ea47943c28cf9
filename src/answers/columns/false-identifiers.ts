/** Columns that are headed like the student's, but whose cells say otherwise. */
import { groupBy } from '../../common/group-by';
import { cellAt, type Row } from '../../tables/table';
import { textKey } from '../cells';
import type { HeadedTable } from '../headed-table';
import { identifierKey } from '../students/identifiers';
import { compareNames } from '../students/names';
import { FEWEST_TO_REPEAT } from './cell-shapes';
import { headingKey, withoutNumber } from './heading-words';
import { positionsIn, type StudentColumns } from './student-columns';

const isBare = (heading: string): boolean => /^(?:name|number)$/.test(headingKey(withoutNumber(heading)));

/** The rows that have both cells filled. */
const pairsIn = (rows: Row[], first: number, second: number): string[][] =>
  rows
    .map(({ cells }) => [cellAt(cells, first).trim(), cellAt(cells, second).trim()])
    .filter((pair) => pair.every(Boolean));

/** Most students have one value in it, as they would a right answer. A 0 is for those who have no number. */
function isCommonToMost(rows: Row[], column: number, identifier: number): boolean {
  const byStudent = new Map(pairsIn(rows, identifier, column).map(([student, value]) => [student, textKey(value)]));
  const alike = [...groupBy(byStudent.values(), (value) => value)].filter(([value]) => value !== '0');
  return byStudent.size >= FEWEST_TO_REPEAT && alike.some(([, holders]) => holders.length > byStudent.size / 2);
}

function disagree(rows: Row[], role: string, first: number, second: number): boolean {
  const pairs = pairsIn(rows, first, second);
  const differing = pairs.filter(([a, b]) =>
    role === 'name' ? compareNames(a, b) === 'different' : identifierKey(a) !== identifierKey(b),
  );
  return differing.length > pairs.length / 2;
}

/**
 * A second column for a role may fill the gaps of the first, but not if it says something else. `asked` lists those
 * that were a question all along, such as "Number", or "What is your name?" in a language test.
 */
export function withoutQuestions(
  { header: { cells: header }, rows }: HeadedTable,
  found: StudentColumns,
): { students: StudentColumns; asked: number[] } {
  const all = positionsIn(found);
  const asked = all.filter(
    (column) => isBare(header[column]) && all.some((other) => other !== column && isCommonToMost(rows, column, other)),
  );
  const entries = Object.entries(found).flatMap(([role, positions]) => {
    const [first, ...others] = positions.filter((column) => !asked.includes(column));
    const rivals = others.filter((other) => disagree(rows, role, first, other));
    asked.push(...rivals.filter((rival) => isBare(header[rival]) || (role === 'name' && header[rival].includes('?'))));
    return first === undefined ? [] : [[role, [first, ...others.filter((other) => !rivals.includes(other))]]];
  });
  return { students: Object.fromEntries(entries), asked };
}
