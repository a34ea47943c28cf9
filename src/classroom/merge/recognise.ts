// Finds the class, and the assignment in it, that a set of files belongs to.
import type { Submissions } from '../../answers/types';
import { sum } from '../../statistics/summary';
import type { AssignmentRecord } from '../types';
import { isGeneric } from './generic-wording';
import { matchSheet, type SheetMatch } from './match-sheet';
import { compareQuestions, placeQuestions, type QuestionComparison } from './place-questions';
import { hasTitleOf, isNamedAsRetake } from './retakes';
import type { PlannedStudent, StudentIds } from './types';

/** Any name in another script is in doubt, so a doubt says little about whether this is the class. */
const DOUBT_WEIGHT = 0.25;
/** Of the students, or of the questions, that must be known before a class or an assignment is offered. */
const LEAST_FRACTION = 0.5;

export interface AssignmentMatch {
  assignment: AssignmentRecord;
  submissions: Submissions;
  /** One for each of the files' questions that would go to a stored one. */
  pairs: QuestionComparison[];
  /** If the files are a sheet of points. */
  sheet?: SheetMatch;
}

/** The one that scores highest, and of equals the first. */
function bestOf<Item>(items: readonly Item[], fractionOf: (item: Item) => number): Item | undefined {
  const fractions = items.map(fractionOf);
  return items[fractions.indexOf(Math.max(LEAST_FRACTION, ...fractions))];
}

/** The id of the class that has most of the files' students. */
export function likeliestClass(ids: string[], placeIn: (id: string) => PlannedStudent[]): string | undefined {
  const weightOf = ({ id, doubt }: PlannedStudent): number => (id !== null ? 1 : doubt ? DOUBT_WEIGHT : 0);
  return bestOf(ids, (id) => {
    const students = placeIn(id);
    return sum(students.map(weightOf)) / students.length;
  });
}

export function matchAssignment(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: StudentIds,
): AssignmentMatch {
  const comparisons = compareQuestions(assignment, submissions, studentIds);
  const places = placeQuestions(assignment, submissions, comparisons);
  const pairs = comparisons.flatMap((row, position) => row.filter(({ stored }) => stored.id === places[position]));
  const sheet = submissions.traits.isPointsSheet ? matchSheet(assignment, submissions, studentIds, places) : undefined;
  return { assignment, submissions, pairs, sheet };
}

/** The fraction of the questions that are in both and pass the test. */
export function fractionPassing(
  { assignment, submissions, pairs }: AssignmentMatch,
  test: (pair: QuestionComparison) => boolean,
): number {
  const count = pairs.filter(test).length;
  // Most of a quiz may have been left out of the assignment.
  const ofStored = count / assignment.questions.length;
  return Math.max(count / submissions.questions.length, ofStored > 0.5 ? ofStored : 0);
}

const eitherLacksAnswers = ({ assignment, submissions }: AssignmentMatch): boolean =>
  submissions.answers.length === 0 || assignment.answers.every(({ status }) => status === 'absent');

/**
 * How much of the files has been imported here before. Labels such as "Q1" come back every week, and so may the wording,
 * so the students' answers decide wherever there are some to compare.
 */
function importedFraction(match: AssignmentMatch): number {
  return fractionPassing(match, ({ stored, sameAnswers, sameWording }) => {
    const byWording = sameWording && isGeneric(stored.text) ? null : sameWording;
    return sameAnswers ?? byWording ?? eitherLacksAnswers(match);
  });
}

/** Whether the files are new attempts at the assignment's questions. */
function isRetake(match: AssignmentMatch): boolean {
  const { assignment, submissions } = match;
  const isNamedSo = isNamedAsRetake(assignment, submissions);
  const hasSameTitle = hasTitleOf(assignment, submissions);
  const fraction = fractionPassing(match, ({ stored, sameLabel, sameWording, fewStudents }) => {
    if (!sameWording || isGeneric(stored.text)) return isNamedSo && sameWording !== false;
    return fewStudents || isNamedSo || (submissions.traits.hasLastingIds ? sameLabel : hasSameTitle);
  });
  return fraction > 0.5;
}

/** Whether files that were dropped on an assignment could be meant for it, and are not plainly the next one. */
export function couldJoin(match: AssignmentMatch): boolean {
  const { questions } = match.submissions;
  if (match.sheet) return !match.sheet.isOther;
  if (eitherLacksAnswers(match)) return true;
  // Moodle gives a worksheet for each question, without its text.
  if (questions.length === 1 && !questions[0].text) return true;
  if (match.pairs.some(({ sameAnswers }) => sameAnswers !== false) || isRetake(match)) return true;
  // Here even bare headings will do for retakes, if they are just the same ones.
  return (
    questions.length === match.assignment.questions.length &&
    fractionPassing(match, (pair) => pair.sameLabel && pair.sameWording !== false && pair.fewStudents) === 1
  );
}

/** The assignment that the files were imported into before, or else the only one that they could be retakes of. */
export function likeliestAssignment(matches: AssignmentMatch[]): AssignmentRecord | undefined {
  if (matches[0]?.sheet) return matches.find(({ sheet }) => sheet?.isSame)?.assignment;
  const imported = bestOf(matches, importedFraction);
  if (imported) return imported.assignment;
  const retaken = matches.filter(isRetake);
  // Wording that several assignments share is asked every week.
  return retaken.length === 1 ? retaken[0].assignment : undefined;
}
