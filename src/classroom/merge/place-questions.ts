import { Refusal } from '../../common/refusal';
import { linkListed } from '../../answers/questions/link-listed';
import type { Submissions, SubmittedQuestion } from '../../answers/types';
import type { AssignmentRecord, ClassQuestion } from '../types';
import { hadChoicesInLine, wasReadAs } from './earlier-reading';
import { comparable, incomingTexts, isSameText, overlapOf, storedTexts } from './overlap';
import { isFromFewStudents } from './retakes';
import type { MergeChoices, QuestionPlace } from './types';

/** Fewer students than this can agree, or all change their answers, by chance. */
const TELLING = 3;

export interface QuestionLikeness {
  label: boolean;
  /** Null if either has no text. */
  wording: boolean | null;
  /** Whether most students' answers are the same in both. Null if too few are in both to tell. */
  answers: boolean | null;
  /** Whether the answers that agree differ among themselves, unlike a "Yes" that anyone gives to any question. */
  varied: boolean;
  /** Whether the files are from so few of the students that they may be retakes, whose answers all differ. */
  few: boolean;
}

/** Null if either has no text. */
export function sameWording(incoming: { text: string }, stored: { text: string }): boolean | null {
  if (!incoming.text || !stored.text) return null;
  const [before, after] = [comparable(stored.text), comparable(incoming.text)];
  if (isSameText(before, after) || before.toLowerCase() === after.toLowerCase()) return true;
  return hadChoicesInLine(before, after) || wasReadAs(before, after);
}

/** Compares the question at a position in the files with a stored one. */
export function likenessIn(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
): (position: number, stored: ClassQuestion) => QuestionLikeness {
  const [before, after] = [storedTexts(assignment), incomingTexts(submissions, studentIds)];
  const few = isFromFewStudents(assignment, submissions);
  return (position, stored) => {
    const question = submissions.questions[position];
    const texts = before.get(stored.id) ?? new Map();
    const { shared, same, distinct } = overlapOf(texts, after[position]);
    const telling = shared >= TELLING || (shared > 0 && shared === texts.size);
    return {
      label: isSameText(stored.label, question.label),
      wording: sameWording(question, stored),
      answers: telling ? same * 2 >= shared : null,
      varied: distinct >= TELLING,
      few,
    };
  };
}

/** The surest first. A label alone is weak, because files that have no ids number their questions alike. */
const SIGNS: ((likeness: QuestionLikeness) => boolean | null)[] = [
  ({ label, wording }) => label && wording,
  ({ label, answers }) => label && answers,
  ({ wording }) => wording,
  ({ wording, answers, varied }) => (wording === null || varied) && answers,
  ({ label, answers }) => label && answers === null,
  ({ label, wording, few }) => label && wording === null && few,
];

/** A table of questions is linked to answers as it would be had they come together. Gives a label for each of `asked`. */
function listedLabels(asked: SubmittedQuestion[], listed: SubmittedQuestion[]): (string | undefined)[] {
  const named = listed.map((question) => ({ ...question, listedId: question.label }));
  const unnamed = asked.map((question) => ({ ...question, listedId: undefined }));
  return linkListed(unnamed, named, { file: '', ordered: true }).questions.map(({ listedId }) => listedId);
}

/** For each of the files' questions, the stored one that it goes with, where either side has no answers. */
function linkedIds({ questions: stored, answers }: AssignmentRecord, submissions: Submissions): (number | undefined)[] {
  if (submissions.answers.length === 0) {
    const labels = listedLabels(stored, submissions.questions);
    return submissions.questions.map(({ label }) => stored[labels.indexOf(label)]?.id);
  }
  const waiting = stored.filter(
    ({ id }) => !answers.some((each) => each.questionId === id && each.status !== 'absent'),
  );
  return listedLabels(submissions.questions, waiting).map((label) => waiting.find((each) => each.label === label)?.id);
}

/** Which stored question each of the files' questions is. No two are the same one. */
export function placeQuestions(
  assignment: AssignmentRecord | null,
  submissions: Submissions,
  studentIds: readonly (number | null)[],
  chosen: MergeChoices['questions'] = {},
): QuestionPlace[] {
  const places = submissions.questions.map((_, position): QuestionPlace | undefined => chosen[position]);
  const ids = places.filter((place) => typeof place === 'number');
  if (new Set(ids).size < ids.length) throw new Refusal('Two questions of the files cannot go to the same question.');
  if (ids.some((id) => !assignment?.questions.some((question) => question.id === id))) {
    throw new Refusal('That question is no longer in the assignment.');
  }
  if (assignment) {
    const likeness = likenessIn(assignment, submissions, studentIds);
    const table = places.map((_, position) => assignment.questions.map((stored) => likeness(position, stored)));
    for (const sign of SIGNS) {
      for (const [position, row] of table.entries()) {
        places[position] ??= assignment.questions.find(({ id }, at) => !places.includes(id) && sign(row[at]))?.id;
      }
    }
    for (const [position, id] of linkedIds(assignment, submissions).entries()) {
      if (!places.includes(id)) places[position] ??= id;
    }
  }
  return places.map((place) => place ?? 'new');
}
