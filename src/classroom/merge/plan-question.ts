// Plans one question of the files: its details, and the marks that its points make.
import type { Submissions } from '../../answers/types';
import { hasTeachersMark } from '../infer-kind';
import type { ReusePlanner } from '../reuse/plan-reuse';
import type { ClassAnswer, ClassQuestion } from '../types';
import { withInferredDetails } from './inferred-details';
import type { AnswerUpdate } from './plan-answers';
import { maximumOf } from './plan-quiz';
import { planScores, scaleOf } from './plan-scores';
import { newQuestion, type PlannedDetails, updatedQuestion } from './question-details';
import { type ScoredAnswer, scoredAnswers } from './scored-answers';
import { sheetMaximum } from './sheet-maxima';
import type {
  Destination,
  FieldSources,
  MergeChoices,
  PlannedMark,
  PlannedQuestion,
  PlannedQuizQuestion,
  QuestionPlace,
} from './types';

/** What is known of a question of the files, from them and from the place that it goes to. */
export interface PlacedQuestion {
  position: number;
  place: QuestionPlace;
  stored: ClassQuestion | undefined;
  sources: FieldSources;
  storedAnswers: ClassAnswer[];
  /** Those that a person gave it, in the files or before. */
  references: string[];
  /** Once the files are in. */
  answers: ScoredAnswer[];
  /** The files have an answer that is to be stored, or is there already. */
  isAnsweredInFiles: boolean;
}

interface Merge {
  destination: Destination;
  submissions: Submissions;
  choices: MergeChoices;
  reuse: ReusePlanner;
}

export function placedQuestion(
  { destination: { assignment, quiz, ...destination }, submissions }: Merge,
  position: number,
  place: QuestionPlace,
  { writes = [], matches = [] }: Partial<Record<'writes' | 'matches', AnswerUpdate[]>>,
): PlacedQuestion {
  const stored = assignment?.questions.find(({ id }) => id === place);
  const sources = (stored && destination.sources[stored.id]) ?? {};
  const storedAnswers = assignment?.answers.filter(({ questionId }) => questionId === place) ?? [];
  const storedReferences = stored && sources.references !== 'inferred' ? stored.references : [];
  const record = quiz.find(({ questionId }) => questionId === place);
  return {
    position,
    place,
    stored,
    sources,
    storedAnswers,
    references: [...submissions.questions[position].references, ...storedReferences],
    answers: scoredAnswers({ stored: storedAnswers, writes, matches, record }),
    isAnsweredInFiles: writes.length + matches.length > 0,
  };
}

export function planQuestion(
  { destination, submissions, choices, reuse }: Merge,
  { position, place, stored, sources, storedAnswers, answers, isAnsweredInFiles }: PlacedQuestion,
  quiz: PlannedQuizQuestion,
  takenLabels: readonly string[],
): Omit<PlannedQuestion, 'counts' | 'notAsked'> & { marks: PlannedMark[] } {
  const question = submissions.questions[position];
  const marked = storedAnswers.some(hasTeachersMark);
  const fromFiles = stored
    ? updatedQuestion(stored, question, {
        sources,
        tableAlone: submissions.answers.length === 0,
        marked,
        overwrite: choices.overwrite?.[position] ?? false,
      })
    : newQuestion(question, takenLabels);

  // Only a file with answers to the question says anything of their scores.
  const scored = isAnsweredInFiles ? answers : [];
  const { automatic } = quiz;
  const { statedKind } = question;
  const { isPointsSheet = false } = submissions.traits;
  const declined = isPointsSheet ? choices.scores?.[position] === false : quiz.declined;
  const maximum = isPointsSheet
    ? sheetMaximum(destination, submissions, position, place)
    : maximumOf(submissions, position);
  const scale = scaleOf(scored, { maximum, automatic, statedKind });
  const infer = (given: PlannedDetails): PlannedDetails =>
    withInferredDetails(given, {
      stored,
      sources,
      answers,
      isFirstAnswered: answers.length > 0 && storedAnswers.every(({ status }) => status === 'absent'),
      marked,
      scale,
      automatic,
      declined,
      isOnPaper: isPointsSheet,
      statedKind,
      listedKind: question.listedKind,
      chosenKind: choices.kinds?.[position],
    });
  const planned = place === 'new' ? reuse.plan(position, fromFiles, infer) : { ...infer(fromFiles), reuse: null };
  const { fileMarks } = destination;
  const { scores, marks } = planScores({
    question: position,
    answers: scored,
    details: planned.details,
    quiz,
    scale,
    isOnPaper: isPointsSheet,
    declined,
    fileMarks,
  });
  // If the question is deleted later, its scores stay in the totals, out of what they were given out of.
  const points = (scored.length > 0 && !isPointsSheet ? scale.outOf : null) ?? quiz.points;
  return { place, ...planned, scores, marks, quiz: { ...quiz, points } };
}
