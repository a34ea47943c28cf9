// Finds the columns that say who a row's student is, and reads them.
import { groupBy } from '../../common/group-by';
import { cellAt, type Row } from '../../tables/table';
import { unescapeFormula } from '../../tables/write-csv';
import { isBlank, withoutHeadings } from '../cells';
import { isPlaceholder } from '../students/identifiers';
import type { Identity } from '../students/identity';
import type { IdentityRole, StudentColumnRole, TableLayout } from '../types';
import { valuesIn } from './cell-shapes';
import { hasUnknownRemark, headingKey, nameAskedIn, withoutNumber } from './heading-words';

/** `any` may hold names, logins, numbers or addresses, and `serial` may only count the rows. */
const HEADINGS = {
  name: /^(?:student|pupil|learner|participant|candidate)?(?:full|display|sortable|first(?:and)?last|lastfirst)?names?(?:andsurname)?$/,
  first: /^(?:student|pupil)?(?:firstname|givenname|forename|first)s?$/,
  last: /^(?:student|pupil)?(?:lastname|familyname|surname|last)s?$/,
  email: /^(?:students?|pupil|school|user|university|college)*e?mail(?:address|id)?$/,
  login: /^(?:username|(?:sis)?login(?:id|name)?|netid)$/,
  number:
    /^(?:(?:students?|pupil|candidate|(?:class)?roll|admission|matriculation|registration|(?:student)?id)(?:number|no|nr|num)|roll|sis(?:user)?id)$/,
  canvasId: /^canvas(?:user)?id$/,
  any: /^(?:(?:student|pupil|learner|user|participant|candidate)(?:s|id|code)?|identifier)$/,
  serial: /^(?:id|no|nr|number|num)$/,
};
const NO_ONE = /^(?:-+|\?+|n\/a|anonymous)$/i;
/** A column of numbers with a gap in it comes out of some tools as 7.0. */
const AS_DECIMAL = /^(\d+)\.0+$/;
/** These headings may also begin a question, as in "Name (the gas)". */
const AMBIGUOUS = /^(?:names?|number|no|first|last)$/;

type Role = keyof typeof HEADINGS;
export type StudentColumns = Partial<Record<Role, number[]>>;

const NAME_ROLES: Role[] = ['name', 'first', 'last'];

function roleOfHeading(heading: string): Role | undefined {
  const key = heading.trim() === '#' ? 'no' : headingKey(heading);
  if (AMBIGUOUS.test(key) && hasUnknownRemark(heading) && !/\byour\b/i.test(heading)) return undefined;
  return (Object.keys(HEADINGS) as Role[]).find((role) => HEADINGS[role].test(key)) ?? nameAskedIn(heading);
}

export function findStudentColumns(header: string[]): StudentColumns {
  const byRole = groupBy(header.keys(), (position) => roleOfHeading(withoutNumber(header[position])));
  return Object.fromEntries([...byRole].filter(([role]) => role !== undefined));
}

export const positionsIn = (columns: StudentColumns): number[] => Object.values(columns).flat();

export const hasName = ({ name = [], first = [], last = [] }: StudentColumns): boolean =>
  name.length + first.length + last.length > 0;

/** Gives each `any` or `serial` column a real role, judged by its cells. */
export function resolveStudentColumns(found: StudentColumns, rows: Row[]): StudentColumns {
  const { any = [], serial = [], ...columns } = found;
  const countsRows = (position: number): boolean =>
    valuesIn(rows, position).every((value, row) => Number(value) === row + 1);
  const isAlone = any.length === 0 && Object.keys(columns).length === 0;
  const resolved: StudentColumns = columns;
  for (const position of [...any, ...serial.filter((position) => isAlone || !countsRows(position))]) {
    const role = roleOfValues(valuesIn(rows, position));
    resolved[role] = [...(resolved[role] ?? []), position];
  }
  // Beside one half of a name, "Name" is the other half, unless it holds both.
  const { name, first, last } = resolved;
  const half = first && last ? undefined : (first ?? last);
  if (!name?.length || !half) return resolved;
  const whole = rows.filter(({ cells }) => cellAt(cells, name[0]).includes(cellAt(cells, half[0]).trim()));
  return whole.length > rows.length / 2
    ? resolved
    : { ...resolved, first: first ?? [name[0]], last: last ?? [name[0]], name: name.slice(1) };
}

function roleOfValues(values: string[]): IdentityRole {
  const mostly = (pattern: RegExp): boolean => values.filter((value) => pattern.test(value)).length > values.length / 2;
  if (mostly(/@/)) return 'email';
  if (mostly(/^\d+(?:\.0+)?$/)) return 'number';
  return mostly(/[\s,]|^\p{Lu}\p{Ll}+$|^\p{Lo}+$/u) ? 'name' : 'login';
}

export function identityIn(cells: string[], columns: StudentColumns): Identity {
  const valueOf = (role: Role): string =>
    (columns[role] ?? [])
      .map((position) => unescapeFormula(cellAt(cells, position).replace(/\s+/g, ' ').trim()))
      // Names are not tested for placeholders, since "Na" and "Nan" are real ones.
      .find(
        (value) => !isBlank(value) && !NO_ONE.test(value) && (NAME_ROLES.includes(role) || !isPlaceholder(value)),
      ) ?? '';
  const login = valueOf('login');
  const email = valueOf('email');
  const signsInByEmail = login.includes('@') && email === '';
  return {
    name: valueOf('name') || `${valueOf('first')} ${valueOf('last')}`.trim(),
    login: signsInByEmail ? '' : login,
    email: signsInByEmail ? login : email,
    number: valueOf('number').replace(AS_DECIMAL, '$1'),
    canvasId: valueOf('canvasId').replace(AS_DECIMAL, '$1'),
  };
}

/** Reads each row's student. `known` gives the columns that a layout knows better than their headings tell. */
export function identityReader(
  header: string[],
  rows: Row[],
  known: StudentColumns = {},
): (cells: string[]) => Identity {
  const found = findStudentColumns(withoutHeadings(header, positionsIn(known)));
  const columns = resolveStudentColumns({ ...found, ...known }, rows);
  return (cells) => identityIn(cells, columns);
}

const LAYOUT_ROLES: StudentColumnRole[] = ['name', 'first', 'last', 'login', 'email', 'number', 'canvasId'];

export function columnsOfLayout(layout: TableLayout): StudentColumns {
  return Object.fromEntries(LAYOUT_ROLES.map((role) => [role, [layout[role] ?? []].flat()]));
}

export function layoutOfColumns(columns: StudentColumns): Partial<Record<StudentColumnRole, number>> {
  return Object.fromEntries(LAYOUT_ROLES.flatMap((role) => (columns[role]?.length ? [[role, columns[role][0]]] : [])));
}

/** The columns that the user says are the student's. Of two with names, the first has the given name. */
export function chosenStudentColumns(positions: number[], rows: Row[]): StudentColumns {
  const { name = [], ...others }: StudentColumns = Object.fromEntries(
    groupBy(positions, (position) => roleOfValues(valuesIn(rows, position))),
  );
  return name.length > 1 ? { ...others, first: [name[0]], last: name.slice(1) } : { ...others, name };
}
