// A form records the name of the account that was signed in, which may be a parent's or a shared device's.
import { groupBy } from '../../common/group-by';
import { cellAt } from '../../tables/table';
import { textKey } from '../cells';
import type { HeadedTable } from '../headed-table';
import { compareNames } from '../students/names';
import { areProse, couldBeNames } from './cell-shapes';
import { identityIn, type StudentColumns } from './student-columns';

const ASKS_STUDENTS_NAME = /\b(?:child|student|pupil|learner)/i;
const ASKS_OWN_NAME = /\b(?:your|full|first|last)\b|surname/i;

/**
 * Drops the column headed just "Name" if the form also asks for a name, and that one is someone else's: its heading
 * says that it is the student's, or one account has handed in under two names.
 */
export function withoutAccountName(
  { header: { cells: header }, rows }: HeadedTable,
  found: StudentColumns,
): StudentColumns {
  const { name: names = [], first = [], last = [] } = found;
  const account = names.find((column) => textKey(header[column]) === 'name');
  if (account === undefined) return found;
  const asked = { name: names.filter((column) => column !== account), first, last };
  const headings = Object.values(asked)
    .flat()
    .map((column) => header[column])
    .join('\n');
  const pairs = rows
    .map(({ cells }) => ({ owner: cellAt(cells, account).trim(), typed: identityIn(cells, asked).name }))
    .filter(({ owner, typed }) => owner && typed);
  const typedNames = pairs.map(({ typed }) => typed);
  if (!couldBeNames(typedNames) || areProse(typedNames)) return found;

  const differ = (a: string, b: string): boolean => compareNames(a, b) === 'different';
  const mostlyDiffers = pairs.filter(({ owner, typed }) => differ(owner, typed)).length > pairs.length / 2;
  const isSharedAccount = [...groupBy(pairs, ({ owner }) => owner).values()].some((own) =>
    own.some(({ typed }) => differ(typed, own[0].typed)),
  );
  const isAccount = ASKS_STUDENTS_NAME.test(headings)
    ? isSharedAccount || mostlyDiffers
    : isSharedAccount && ASKS_OWN_NAME.test(headings);
  return isAccount ? { ...found, name: asked.name } : found;
}
