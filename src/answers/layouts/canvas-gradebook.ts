import { notesOnRows } from '../notes';
import { hasColumns } from '../../tables/header';
import { givenNameFirst } from '../students/names';
import type { AnswerFormat, Attempt } from '../format';
import { canvasAttemptReader } from './canvas-students';

/** Canvas's "Student View" has a long random login and no student number. */
const isTestStudent = ({ identity }: Attempt): boolean =>
  identity.number === '' && (identity.name === 'Test Student' || /^[\da-f]{40}$/.test(identity.login));

export const canvasGradebook: AnswerFormat = {
  title: 'Canvas gradebook',
  recognises: (header) =>
    (hasColumns(header, 'student') || hasColumns(header, 'last name', 'first name')) &&
    hasColumns(header, 'id', 'section') &&
    header.some((heading) => /^SIS[ _](?:User|Login)|\(\d{3,}\)$|^(?:Current|Final)[ _]Score$/i.test(heading.trim())),
  read({ name, header, rows }) {
    const attemptIn = canvasAttemptReader(header.cells, rows);
    // The rows of posting policies and of points possible have no id.
    const listed = rows
      .map(attemptIn)
      .filter(({ identity }) => identity.canvasId !== '')
      .map(({ line, identity }): Attempt => {
        return { line, identity: { ...identity, name: givenNameFirst(identity.name) }, answers: new Map() };
      });
    return {
      questions: [],
      attempts: listed.filter((student) => !isTestStudent(student)),
      notes: notesOnRows(name, listed.filter(isTestStudent), "left out, as Canvas's test student"),
    };
  },
};
