// How the grids name and find students. With names hidden, nothing that identifies one is shown, found or saved.
import type { StudentHeading } from '../../api/types';
import { shownName } from '../mastery/students';
import { searchIn } from '../shared/search';
import { workspace } from '../shared/workspace.svelte';
import type { Column } from './grid/columns';

export const nameOf = ({ index, name }: StudentHeading): string => shownName({ index, student: name });

export const identifiersOf = ({ number, login, email }: StudentHeading): string[] =>
  workspace.preferences.hideNames ? [] : [number, login, email].filter(Boolean);

/** Each word is looked for by itself, so that "Abara, Ada" finds Ada Abara. */
export function studentsFound<Row extends StudentHeading>(rows: Row[], typed: string): Row[] {
  const textOf = (row: Row): string => [nameOf(row), ...identifiersOf(row)].join(' ');
  const words = typed.split(/[\s,]+/).filter(Boolean);
  return words.reduce((found, word) => searchIn(found, word, textOf), rows);
}

/** The names, and the sections where the rows have more than one. */
export function studentColumns<Row extends StudentHeading>(rows: Row[], open: (row: Row) => void): Column<Row>[] {
  const names: Column<Row> = {
    key: 'name',
    title: 'Student',
    width: 11,
    look: 'text',
    cell: (row) => ({ value: nameOf(row), text: nameOf(row), hint: [nameOf(row), ...identifiersOf(row)].join('\n') }),
    open,
  };
  const sections: Column<Row> = {
    key: 'section',
    title: 'Section',
    width: 5.25,
    look: 'text',
    cell: ({ section = '' }) => ({ value: section || null, text: section, hint: section }),
    open,
  };
  return new Set(rows.map(({ section }) => section || '')).size > 1 ? [names, sections] : [names];
}
