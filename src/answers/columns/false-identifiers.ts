// Finds the columns whose heading suggests the student's name or number, but whose cells are answers.
import { groupBy } from '../../common/group-by';
import { cellAt, type Row } from '../../tables/table';
import { textKey } from '../cells';
import type { HeadedTable } from '../headed-table';
import { identifierKey } from '../students/identifiers';
import { compareNames } from '../students/names';
import { FEWEST_ROWS_TO_JUDGE } from './cell-shapes';
import { headingKey, withoutNumber } from './heading-words';
import { positionsIn, type StudentColumns } from './student-columns';

const isJustNameOrNumber = (heading: string): boolean => /^(?:name|number)$/.test(headingKey(withoutNumber(heading)));

/** The rows that have both cells filled. */
const pairsIn = (rows: Row[], first: number, second: number): string[][] =>
  rows
    .map(({ cells }) => [cellAt(cells, first).trim(), cellAt(cells, second).trim()])
    .filter((pair) => pair.every(Boolean));

/** Whether most students have the same value, as with a right answer. 0 is ignored, since it stands for "no number". */
function isCommonToMost(rows: Row[], column: number, identifier: number): boolean {
  const byStudent = new Map(pairsIn(rows, identifier, column).map(([student, value]) => [student, textKey(value)]));
  const alike = [...groupBy(byStudent.values(), (value) => value)].filter(([value]) => value !== '0');
  return byStudent.size >= FEWEST_ROWS_TO_JUDGE && alike.some(([, holders]) => holders.length > byStudent.size / 2);
}

function disagree(rows: Row[], role: string, first: number, second: number): boolean {
  const pairs = pairsIn(rows, first, second);
  const differing = pairs.filter(([a, b]) =>
    role === 'name' ? compareNames(a, b) === 'different' : identifierKey(a) !== identifierKey(b),
  );
  return differing.length > pairs.length / 2;
}

/**
 * Splits the student's columns from those that are really questions, such as "Number", or "What is your name?" in a
 * language test. A second column for a role is kept, to fill the gaps of the first, only if the two agree.
 */
export function splitOffQuestions(
  { header: { cells: header }, rows }: HeadedTable,
  found: StudentColumns,
): { students: StudentColumns; questions: number[] } {
  const all = positionsIn(found);
  const questions = all.filter(
    (column) =>
      isJustNameOrNumber(header[column]) &&
      all.some((other) => other !== column && isCommonToMost(rows, column, other)),
  );
  const entries = Object.entries(found).flatMap(([role, positions]) => {
    const [first, ...others] = positions.filter((column) => !questions.includes(column));
    const conflicting = others.filter((other) => disagree(rows, role, first, other));
    questions.push(
      ...conflicting.filter(
        (column) => isJustNameOrNumber(header[column]) || (role === 'name' && header[column].includes('?')),
      ),
    );
    return first === undefined ? [] : [[role, [first, ...others.filter((other) => !conflicting.includes(other))]]];
  });
  return { students: Object.fromEntries(entries), questions };
}
