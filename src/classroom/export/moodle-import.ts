// A file for Moodle's gradebook import, which is how totals reach a Moodle quiz.
import { Refusal } from '../../common/refusal';
import { isCapped } from './moodle-cap';
import { inChosenSection, maximaOf, resultsOf, scaledTotal, type StudentResult } from './results';
import type { MarkBook, MoodleIdentifier, MoodleImportChoice, Rows } from './types';

const FIELDS: Record<MoodleIdentifier, string> = { email: 'Email address', number: 'ID number', login: 'Username' };

/** The students with a total whom this identifier finds in Moodle: those who have one, and share it with nobody. */
export function foundInMoodle(results: StudentResult[], identifier: MoodleIdentifier): StudentResult[] {
  const values = results.map(({ student }) => student[identifier].toLowerCase());
  const isUnique = (value: string): boolean => value !== '' && values.indexOf(value) === values.lastIndexOf(value);
  return results.filter(({ total }, place) => total !== null && isUnique(values[place]));
}

/** A student with no total has no row, so that Moodle leaves their mark alone. */
export function moodleImportRows(book: MarkBook, { identifier, outOf, rescale }: MoodleImportChoice): Rows {
  const everyone = resultsOf(book);
  const results = inChosenSection(book, everyone);
  // An identifier that someone in another section has too could find the wrong student.
  const found = inChosenSection(book, foundInMoodle(everyone, identifier));
  if (found.length === 0) {
    throw new Refusal(
      results.some(({ standing }) => standing === 'points-unknown')
        ? 'The totals wait for the points of a question that was left out. Give them, or say that it does not count.'
        : `No fully marked student has their own ${FIELDS[identifier]}. Choose another identifier, or finish marking.`,
    );
  }
  const ours = maximaOf(results);
  const theirs = outOf ?? ours[0];
  if (rescale === undefined && ours.some((maximum) => maximum !== theirs)) {
    throw new Refusal(
      `Your totals are out of ${ours.join(' or ')}, but Moodle expects them out of ${theirs}. Say whether to scale them.`,
    );
  }
  const scaledTo = rescale ? theirs : null;
  const pointsOf = (result: StudentResult): number | null =>
    isCapped(result, scaledTo, theirs) ? theirs : scaledTotal(result, scaledTo);
  return [
    [FIELDS[identifier], book.assignment.name],
    ...found.map((result) => [result.student[identifier], pointsOf(result)]),
  ];
}
