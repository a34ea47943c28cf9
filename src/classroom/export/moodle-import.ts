import { Refusal } from '../../common/refusal';
import { resultsOf, type StudentResult } from './results';
import type { MarkBook, MoodleIdentifier, Rows } from './types';

const FIELDS: Record<MoodleIdentifier, string> = { email: 'Email address', number: 'ID number', login: 'Username' };

/** The students with a total whom this identifier finds in Moodle: those who have one, and share it with nobody. */
export function foundInMoodle(results: StudentResult[], identifier: MoodleIdentifier): StudentResult[] {
  const values = results.map(({ student }) => student[identifier].toLowerCase());
  const isUnique = (value: string): boolean => value !== '' && values.indexOf(value) === values.lastIndexOf(value);
  return results.filter(({ total }, place) => total !== null && isUnique(values[place]));
}

/** A student with no total has no row, so that Moodle leaves their mark alone. */
export function moodleImportRows(book: MarkBook, identifier: MoodleIdentifier): Rows {
  const found = foundInMoodle(resultsOf(book), identifier);
  if (found.length === 0) {
    throw new Refusal(
      `No fully marked student has their own ${FIELDS[identifier]}. Choose another identifier, or finish marking.`,
    );
  }
  return [
    [FIELDS[identifier], book.assignment.name],
    ...found.map(({ student, total }) => [student[identifier], total]),
  ];
}
