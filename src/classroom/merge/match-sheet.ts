// Sets a sheet of points against a stored assignment. It has no texts to compare, and every week's has a "Q1".
import { textKey } from '../../answers/cells';
import { isOnlyPoints, isTotal, splitHeading } from '../../answers/points/points-headings';
import { numberIn } from '../../answers/questions/link-listed';
import type { Submissions, SubmittedQuestion } from '../../answers/types';
import type { AssignmentRecord, ClassQuestion } from '../types';
import { assignmentName } from './assignment-defaults';
import type { QuestionPlace, StudentIds } from './types';

/** Fewer marks than this can be the same, or differ, by chance. */
const FEWEST_TO_COMPARE = 12;
const VERSION_WORDS = /\b(?:corrected|updated|revised|fixed|final|new|copy|v\d+)\b/gi;

const plainLabel = ({ label }: { label: string }): string => textKey(splitHeading(label).label);
/** A long number is an LMS's id. */
const numberOf = (question: { label: string }): string | undefined =>
  /^\d{3}/.test(question.label) ? undefined : numberIn(plainLabel(question));

/** The stored question that a column is for: by its heading, its number, or its place as the screens count it. */
export function questionOfColumn(column: SubmittedQuestion, stored: ClassQuestion[]): ClassQuestion | undefined {
  const number = numberOf(column);
  const atPlace = stored[Number(number) - 1];
  return (
    stored.find((question) => [plainLabel(question), textKey(question.text)].includes(plainLabel(column))) ??
    stored.find((question) => number !== undefined && numberOf(question) === number) ??
    (atPlace && numberOf(atPlace) === undefined ? atPlace : undefined) ??
    (stored.length === 1 && (isOnlyPoints(column.label) || isTotal(column.label)) ? stored[0] : undefined)
  );
}

export interface SheetMatch {
  /** It corrects or completes the assignment, as far as can be told without asking. */
  isSame: boolean;
  /** Its points are plainly those of another piece of work. */
  isOther: boolean;
}

export function matchSheet(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: StudentIds,
  places: QuestionPlace[],
): SheetMatch {
  const storedAt = new Map(assignment.answers.map((answer) => [`${answer.questionId} ${answer.studentId}`, answer]));
  const agreements = submissions.answers.flatMap(({ question, student, lmsPoints }) => {
    const { given, status } = storedAt.get(`${places[question]} ${studentIds[student]}`) ?? {};
    const isOnPaper = status === 'paper' || given?.origin === 'paper';
    return lmsPoints !== undefined && isOnPaper && given?.kind === 'points' ? [given.points === lmsPoints] : [];
  });
  const agreement = agreements.filter(Boolean).length / agreements.length;
  const areEnough = agreements.length >= FEWEST_TO_COMPARE;
  const nameKey = (name: string): string => textKey(name.replace(VERSION_WORDS, '')).replace(/[^\p{L}\p{N}]/gu, '');
  const hasSameName = nameKey(assignment.name) === nameKey(assignmentName(submissions));
  const isPlaced = places.filter((place) => typeof place === 'number').length > places.length / 2;
  const agrees = hasSameName ? agreements.length === 0 || agreement >= 0.75 : areEnough && agreement >= 0.9;
  return { isSame: isPlaced && agrees, isOther: areEnough && agreement < 0.5 };
}
