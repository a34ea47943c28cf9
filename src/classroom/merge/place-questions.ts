// Decides which stored question each of the files' questions is.
import { Refusal } from '../../common/refusal';
import { linkToQuestionList } from '../../answers/questions/link-listed';
import type { Submissions, SubmittedQuestion } from '../../answers/types';
import type { AssignmentRecord, ClassQuestion } from '../types';
import { hadChoicesInLine, isLegacyFormOf } from './legacy-text';
import { normalised, incomingTexts, isSameText, overlapOf, storedTexts } from './compare-texts';
import { questionOfColumn } from './match-sheet';
import { isFromFewStudents } from './retakes';
import type { MergeChoices, QuestionPlace, StudentIds } from './types';

/** Fewer students than this can agree, or all change their answers, by chance. */
const FEWEST_TO_COMPARE = 3;

/** A question of the files, set against a stored one. */
export interface QuestionComparison {
  stored: ClassQuestion;
  sameLabel: boolean;
  /** Null if either has no text. */
  sameWording: boolean | null;
  /** Whether most students' answers are the same in both. Null if too few are in both to tell. */
  sameAnswers: boolean | null;
  /** Whether the answers that agree differ among themselves, unlike a "Yes" that anyone gives to any question. */
  variedAnswers: boolean;
  /** Whether the files are from so few of the students that they may be retakes, whose answers all differ. */
  fewStudents: boolean;
}

/** Null if either has no text. */
export function hasSameWording(incoming: { text: string }, stored: { text: string }): boolean | null {
  if (!incoming.text || !stored.text) return null;
  const before = normalised(stored.text);
  const after = normalised(incoming.text);
  if (isSameText(before, after) || before.toLowerCase() === after.toLowerCase()) return true;
  return hadChoicesInLine(before, after) || isLegacyFormOf(before, after);
}

/** A row for each of the files' questions, with an entry for each stored one. */
export function compareQuestions(
  assignment: AssignmentRecord,
  submissions: Submissions,
  studentIds: StudentIds,
): QuestionComparison[][] {
  const textsByQuestion = storedTexts(assignment);
  const fewStudents = isFromFewStudents(assignment, submissions);
  return incomingTexts(submissions, studentIds).map((incoming, position) =>
    assignment.questions.map((stored) => {
      const question = submissions.questions[position];
      const texts = textsByQuestion.get(stored.id) ?? new Map();
      const { inBoth, same, distinct } = overlapOf(texts, incoming);
      const areEnough = inBoth >= FEWEST_TO_COMPARE || (inBoth > 0 && inBoth === texts.size);
      return {
        stored,
        sameLabel: isSameText(stored.label, question.label),
        sameWording: hasSameWording(question, stored),
        sameAnswers: areEnough ? same * 2 >= inBoth : null,
        variedAnswers: distinct >= FEWEST_TO_COMPARE,
        fewStudents,
      };
    }),
  );
}

/** The surest first. A label alone is weak, because files that have no ids number their questions alike. */
const MATCH_RULES: ((comparison: QuestionComparison) => boolean | null)[] = [
  ({ sameLabel, sameWording }) => sameLabel && sameWording,
  ({ sameLabel, sameAnswers }) => sameLabel && sameAnswers,
  ({ sameWording }) => sameWording,
  ({ sameWording, sameAnswers, variedAnswers }) => (sameWording === null || variedAnswers) && sameAnswers,
  ({ sameLabel, sameAnswers }) => sameLabel && sameAnswers === null,
  ({ sameLabel, sameWording, fewStudents }) => sameLabel && sameWording === null && fewStudents,
];

/** A table of questions is linked to answers as it would be had they come together. Gives a label for each of `asked`. */
function listedLabels(asked: SubmittedQuestion[], listed: SubmittedQuestion[]): (string | undefined)[] {
  const named = listed.map((question) => ({ ...question, listedId: question.label }));
  const unnamed = asked.map((question) => ({ ...question, listedId: undefined }));
  return linkToQuestionList(unnamed, named, { file: '', ordered: true }).questions.map(({ listedId }) => listedId);
}

/** For each of the files' questions, the stored one that it goes with, where either side has no answers. */
function linkedIds({ questions: stored, answers }: AssignmentRecord, submissions: Submissions): (number | undefined)[] {
  if (submissions.answers.length === 0) {
    const labels = listedLabels(stored, submissions.questions);
    return submissions.questions.map(({ label }) => stored[labels.indexOf(label)]?.id);
  }
  const unanswered = stored.filter(
    ({ id }) => !answers.some((each) => each.questionId === id && each.status !== 'absent'),
  );
  return listedLabels(submissions.questions, unanswered).map(
    (label) => unanswered.find((each) => each.label === label)?.id,
  );
}

/** No two questions get the same stored one. */
export function placeQuestions(
  assignment: AssignmentRecord | null,
  submissions: Submissions,
  comparisons: QuestionComparison[][],
  chosen: MergeChoices['questions'] = {},
): QuestionPlace[] {
  const places = submissions.questions.map((_, position): QuestionPlace | undefined => chosen[position]);
  const ids = places.filter((place) => typeof place === 'number');
  if (new Set(ids).size < ids.length) throw new Refusal('Two questions of the files cannot go to the same question.');
  if (ids.some((id) => !assignment?.questions.some((question) => question.id === id))) {
    throw new Refusal('That question is no longer in the assignment.');
  }
  if (submissions.traits.isPointsSheet) {
    for (const [position, column] of submissions.questions.entries()) {
      const id = questionOfColumn(column, assignment?.questions ?? [])?.id;
      if (!places.includes(id)) places[position] ??= id;
    }
    return places.map((place) => place ?? 'new');
  }
  for (const rule of MATCH_RULES) {
    for (const [position, row] of comparisons.entries()) {
      places[position] ??= row.find((each) => !places.includes(each.stored.id) && rule(each))?.stored.id;
    }
  }
  for (const [position, id] of (assignment ? linkedIds(assignment, submissions) : []).entries()) {
    if (!places.includes(id)) places[position] ??= id;
  }
  return places.map((place) => place ?? 'new');
}
