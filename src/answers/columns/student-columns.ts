import { isBlank, positionsOf } from '../cells';
import { columnKey } from '../../tables/header';
import { cellAt, type Row } from '../../tables/table';
import { unescapeFormula } from '../../tables/write-csv';
import { NOBODY } from '../students/identifiers';
import type { Identity } from '../students/identity';
import type { IdentityRole, TableLayout } from '../types';

/** `any` may hold names, logins, numbers or addresses, and `serial` may only count the rows. */
const HEADINGS = {
  name: /^(?:student|pupil|learner|participant|candidate)?(?:full|display|sortable|first(?:and)?last|lastfirst)?names?(?:andsurname)?$/,
  first: /^(?:student|pupil)?(?:firstname|givenname|forename|first)s?$/,
  last: /^(?:student|pupil)?(?:lastname|familyname|surname|last)s?$/,
  email: /^(?:student|school|user|university)?e?mail(?:address|id)?$/,
  login: /^(?:username|(?:sis)?login(?:id|name)?|netid)$/,
  number:
    /^(?:(?:student|pupil|candidate|roll|admission|matriculation|registration|(?:student)?id)(?:number|no|nr|num)|sis(?:user)?id)$/,
  canvasId: /^canvas(?:user)?id$/,
  any: /^(?:(?:student|pupil|learner|user|participant|candidate)(?:s|id|code)?|identifier)$/,
  serial: /^(?:id|no|nr|number|num)$/,
};
const ASKING = /^(?:please)?(?:(?:whatis|whats)(?=your)|enter|type|write|select)?(?:your|my)?/;
const NO_ONE = /^(?:-|anonymous)$/i;

type Role = keyof typeof HEADINGS;
export type StudentColumns = Partial<Record<Role, number[]>>;

/** A form asks "What is your name? (first and last)", and calls a second column of names "Name2". */
export function headingKey(heading: string): string {
  return columnKey(heading.replace(/\([^()]*\)/g, ''))
    .replace(ASKING, '')
    .replace(/(?<=name|mail)\d$/, '');
}

export function findStudentColumns(header: string[]): StudentColumns {
  const keys = header.map((heading) => (heading.trim() === '#' ? 'no' : headingKey(heading)));
  const found = Object.entries(HEADINGS).map(([role, pattern]) => [
    role,
    positionsOf(keys, (key) => pattern.test(key)),
  ]);
  return Object.fromEntries(found.filter(([, positions]) => positions.length > 0));
}

export const positionsIn = (columns: StudentColumns): number[] => Object.values(columns).flat();

/** Settles what the columns with vague headings hold, by looking at their cells. */
export function settleStudentColumns(found: StudentColumns, rows: Row[]): StudentColumns {
  const { any = [], serial = [], ...columns } = found;
  const valuesOf = (position: number): string[] =>
    rows.map(({ cells }) => cellAt(cells, position).trim()).filter(Boolean);
  const countsRows = (position: number): boolean => valuesOf(position).every((value, row) => value === `${row + 1}`);
  const isAlone = any.length === 0 && Object.keys(columns).length === 0;
  const settled: StudentColumns = columns;
  for (const position of [...any, ...serial.filter((position) => isAlone || !countsRows(position))]) {
    const role = roleOfValues(valuesOf(position));
    settled[role] = [...(settled[role] ?? []), position];
  }
  // Beside one half of a name, "Name" is the other half, unless it holds both.
  const { name, first, last } = settled;
  const half = first && last ? undefined : (first ?? last);
  if (!name || !half) return settled;
  const whole = rows.filter(({ cells }) => cellAt(cells, name[0]).includes(cellAt(cells, half[0]).trim()));
  return whole.length > rows.length / 2 ? settled : { ...settled, first: first ?? name, last: last ?? name, name: [] };
}

export function roleOfValues(values: string[]): IdentityRole {
  const mostly = (pattern: RegExp): boolean => values.filter((value) => pattern.test(value)).length > values.length / 2;
  if (mostly(/@/)) return 'email';
  if (mostly(/^\d+$/)) return 'number';
  return mostly(/[\s,]|^\p{Lu}\p{Ll}+$|^\p{Lo}+$/u) ? 'name' : 'login';
}

export function identityIn(cells: string[], columns: StudentColumns): Identity {
  const valueOf = (role: Role): string =>
    (columns[role] ?? [])
      .map((position) => unescapeFormula(cellAt(cells, position).replace(/\s+/g, ' ').trim()))
      .find((value) => !isBlank(value) && !NO_ONE.test(value)) ?? '';
  const [login, email] = [valueOf('login'), valueOf('email')];
  const signsInByEmail = login.includes('@') && email === '';
  return {
    name: valueOf('name') || `${valueOf('first')} ${valueOf('last')}`.trim(),
    login: signsInByEmail ? '' : login,
    email: signsInByEmail ? login : email,
    number: valueOf('number'),
    canvasId: valueOf('canvasId'),
  };
}

/** Reads who each row is from, for a table whose student columns all have the usual headings. */
export function identityReader(
  header: string[],
  rows: Row[],
  known: StudentColumns = {},
): (cells: string[]) => Identity {
  const taken = positionsIn(known);
  const found = findStudentColumns(header.map((heading, position) => (taken.includes(position) ? '' : heading)));
  const columns = settleStudentColumns({ ...found, ...known }, rows);
  return (cells) => identityIn(cells, columns);
}

const ROLES = Object.keys(NOBODY) as IdentityRole[];

export function columnsOfLayout(layout: TableLayout): StudentColumns {
  return Object.fromEntries(ROLES.map((role) => [role, [layout[role] ?? []].flat()]));
}

export function layoutOfColumns(columns: StudentColumns): Partial<Record<IdentityRole, number>> {
  const named = { ...columns, name: [...(columns.name ?? []), ...(columns.last ?? []), ...(columns.first ?? [])] };
  return Object.fromEntries(ROLES.flatMap((role) => named[role]?.slice(0, 1).map((column) => [role, column]) ?? []));
}
