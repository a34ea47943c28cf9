// A form records the name of the account that was signed in, which may be a parent's or a shared device's.
import { groupBy } from '../../common/group-by';
import { cellAt } from '../../tables/table';
import { textKey } from '../cells';
import type { HeadedTable } from '../headed-table';
import { compareNames } from '../students/names';
import { areProse, couldBeNames } from './cell-shapes';
import { identityIn, type StudentColumns } from './student-columns';

const OF_THE_STUDENT = /\b(?:child|student|pupil|learner)/i;
const OF_THE_WRITER = /\b(?:your|full|first|last)\b|surname/i;

/**
 * Without a column headed only "Name", if the name that the form asks for is someone else's: it is said to be the
 * student's, or one account has handed in under two.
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
  const isMostlyAnother = pairs.filter(({ owner, typed }) => differ(owner, typed)).length > pairs.length / 2;
  const isShared = [...groupBy(pairs, ({ owner }) => owner).values()].some((own) =>
    own.some(({ typed }) => differ(typed, own[0].typed)),
  );
  const isAccount = OF_THE_STUDENT.test(headings)
    ? isShared || isMostlyAnother
    : isShared && OF_THE_WRITER.test(headings);
  return isAccount ? { ...found, name: asked.name } : found;
}
