import { findColumn, hasColumns } from '../../../tables/header';
import { cellAt, type Row } from '../../../tables/table';
import { isBlank } from '../../cells';
import type { AnswerFormat, Attempt } from '../../format';
import type { HeadedTable } from '../../headed-table';
import { notesOnRows } from '../../notes';
import { givenNameFirst } from '../../students/names';
import { type ColumnShapes, headingsFrom, WHOLE_NUMBER } from '../column-shapes';
import { canvasAttemptReader } from './students';

/** Canvas's "Student View" has a long random login and no student number. */
const isTestStudent = ({ identity }: Attempt): boolean =>
  identity.number === '' && (identity.name === 'Test Student' || /^[\da-f]{40}$/.test(identity.login));

/** The rows above the students have no id, and of those only "Points Possible" has a title. */
export function pointsPossibleRow({ header, rows }: HeadedTable): Row | undefined {
  const id = findColumn(header.cells, 'id');
  return rows.slice(0, 3).find(({ cells }) => isBlank(cellAt(cells, id)) && !isBlank(cellAt(cells, 0)));
}

/** "SIS" is the same in every language. The student number is optional, and comes before the login. */
function englishHeadings(columns: ColumnShapes): Map<number, string> | undefined {
  const id = [1, 2].find((position) => columns.holds(position, WHOLE_NUMBER));
  if (id === undefined || columns.has('id', 'section')) return undefined;
  const sis = [id + 1, id + 2].filter((position) => /SIS/.test(cellAt(columns.headings, position)));
  const hasPointsRow = columns.rows.slice(0, 2).some((cells) => !isBlank(cells[0]) && isBlank(cellAt(cells, id)));
  const firstAssignment = columns.headings.findIndex((heading) => /\(\d+\)$/.test(heading));
  if (sis.length === 0 || !hasPointsRow || firstAssignment <= id + sis.length + 1) return undefined;
  const names = id === 1 ? ['Student'] : ['LastName', 'FirstName'];
  return new Map(headingsFrom(0, [...names, 'ID', ...['SIS User ID', 'SIS Login ID'].slice(-sis.length), 'Section']));
}

export const canvasGradebook: AnswerFormat = {
  title: 'Canvas gradebook',
  traits: { isList: true },
  recognises: (header) =>
    (hasColumns(header, 'student') || hasColumns(header, 'last name', 'first name')) &&
    hasColumns(header, 'id', 'section') &&
    header.some((heading) => /^SIS[ _](?:User|Login)|\(\d{3,}\)$|^(?:Current|Final)[ _]Score$/i.test(heading.trim())),
  englishHeadings,
  read({ name, header, rows }) {
    const attemptIn = canvasAttemptReader(header.cells, rows);
    // The rows of posting policies and of points possible have no id.
    const listed = rows
      .map(attemptIn)
      .filter(({ identity }) => identity.canvasId !== '')
      .map(({ line, identity, section }): Attempt => {
        return { line, identity: { ...identity, name: givenNameFirst(identity.name) }, section, answers: new Map() };
      });
    return {
      questions: [],
      attempts: listed.filter((student) => !isTestStudent(student)),
      notes: notesOnRows(name, listed.filter(isTestStudent), "left out, as Canvas's test student"),
    };
  },
};
