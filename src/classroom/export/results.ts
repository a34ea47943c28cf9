// Adds up each student's points, for every export.
import { displayNames } from '../../answers/students/roster';
import type { AnswerStatus } from '../../answers/types';
import { leftOutPoints, type QuizQuestion } from '../lms-points';
import { awaitsMark, scoreOf, sumPoints } from '../points';
import type { ClassAnswer, ClassQuestion, Score, Student } from '../types';
import type { MarkBook, MarkingStanding, PointsSource } from './types';

export interface AnswerResult extends Score {
  question: ClassQuestion;
  /** "Q2", by its place in the assignment. */
  title: string;
  answer: ClassAnswer;
  /** Those of its deductions, and then the teacher's own. */
  comments: string[];
}

/** A question that is not in the assignment, but counts towards the total. */
export interface LeftOutResult {
  question: QuizQuestion;
  status: AnswerStatus;
  points: number | null;
}

export interface StudentResult {
  student: Student;
  /** Unique in the class. */
  name: string;
  answers: AnswerResult[];
  leftOut: LeftOutResult[];
  standing: MarkingStanding;
  /** Null unless the standing is `marked`. */
  total: number | null;
  /** Of the questions that the student was asked. Null if it is not known what one of them is worth. */
  maximum: number | null;
}

/** What one question adds to a student's total, whether it was marked here or in the LMS. */
interface QuestionPoints {
  status: AnswerStatus;
  points: number | null;
  outOf: number | null;
}

export const STANDING_WORDS: Record<MarkingStanding, string> = {
  marked: 'marked',
  unmarked: 'not yet marked',
  'points-unknown': 'some points unknown',
  'partly-absent': 'partly absent',
  absent: 'absent',
  'not-asked': 'not asked',
};

function standingOf(asked: QuestionPoints[], unmarked: boolean, missedAsZero: boolean): MarkingStanding {
  if (unmarked) return 'unmarked';
  if (asked.length === 0) return 'not-asked';
  const handedIn = asked.filter(({ status }) => status !== 'absent');
  if (handedIn.length === 0) return 'absent';
  if (handedIn.some(({ points }) => points === null) || asked.some(({ outOf }) => outOf === null))
    return 'points-unknown';
  return handedIn.length === asked.length || missedAsZero ? 'marked' : 'partly-absent';
}

function addUp(
  answers: AnswerResult[],
  leftOut: LeftOutResult[],
  missedAsZero: boolean,
): Pick<StudentResult, 'standing' | 'total' | 'maximum'> {
  const asked = [
    ...answers.map(({ question, answer, points }): QuestionPoints => ({
      status: answer.status,
      points,
      outOf: question.points,
    })),
    ...leftOut.map(({ question, status, points }): QuestionPoints => ({ status, points, outOf: question.points })),
  ].filter(({ status }) => status !== 'not-asked');
  const unmarked = answers.some(({ question, answer }) => awaitsMark(question, answer));
  const standing = standingOf(asked, unmarked, missedAsZero);
  return {
    standing,
    total: standing === 'marked' ? sumPoints(asked.map(({ points }) => points ?? 0)) : null,
    maximum: asked.some(({ outOf }) => outOf === null) ? null : sumPoints(asked.map(({ outOf }) => outOf ?? 0)),
  };
}

/** The different maxima that students have, the highest first. Absent students count only if everyone was absent. */
export function maximaOf(results: readonly StudentResult[]): number[] {
  const present = results.filter(({ standing }) => standing !== 'absent' && standing !== 'not-asked');
  const totalled = present.filter(({ total }) => total !== null);
  const counted = [totalled, present].find((some) => some.length > 0) ?? results;
  return [...new Set(counted.flatMap(({ maximum }) => maximum ?? []))].sort((a, b) => b - a);
}

/** What each student earned on one question, or on the whole quiz with its left-out questions. */
export function resultsOf(book: MarkBook, source: PointsSource = 'total'): StudentResult[] {
  const { students, assignment, missedAsZero } = book;
  const names = displayNames(students);
  const questions = assignment.questions.filter(({ id }) => source === 'total' || id === source);
  const comments = new Map(assignment.comments.map(({ id, text }) => [id, text]));
  const answerOf = new Map(assignment.answers.map((answer) => [`${answer.studentId} ${answer.questionId}`, answer]));
  const countedLeftOut = book.leftOut
    .filter(({ counted }) => counted && source === 'total')
    .map((question) => ({
      question,
      byStudent: new Map(question.answers.map((answer) => [answer.studentId, answer])),
    }));

  const results = students.map((student, place): StudentResult => {
    const answers = questions.map((question): AnswerResult => {
      const answer = answerOf.get(`${student.id} ${question.id}`) as ClassAnswer;
      const score = scoreOf(question, answer);
      const ofDeductions = score.lines.flatMap(({ comment }) => comment || []);
      const own = answer.commentIds.flatMap((id) => comments.get(id) ?? []);
      return {
        question,
        title: `Q${assignment.questions.indexOf(question) + 1}`,
        answer,
        ...score,
        comments: [...new Set([...ofDeductions, ...own])],
      };
    });
    const leftOut = countedLeftOut.map(({ question, byStudent }): LeftOutResult => {
      const answer = byStudent.get(student.id);
      const status = answer?.status ?? 'absent';
      return { question, status, points: answer && status !== 'not-asked' ? leftOutPoints(question, answer) : null };
    });
    return { student, name: names[place], answers, leftOut, ...addUp(answers, leftOut, missedAsZero) };
  });
  // Where questions are drawn at random, an absent student would not have been asked them all.
  const [highest = null] = maximaOf(results);
  return results.map((result) => (result.standing === 'absent' ? { ...result, maximum: highest } : result));
}

/** The mark, or why there is none. */
export function verdictOf({ question, answer, verdict }: AnswerResult): string {
  if (verdict) return verdict;
  if (awaitsMark(question, answer)) return STANDING_WORDS.unmarked;
  return answer.status === 'not-asked' ? STANDING_WORDS['not-asked'] : answer.status;
}

/** Where the points come from, or why there are none. */
export function leftOutVerdictOf({ status, points }: LeftOutResult): string {
  if (status === 'absent' || status === 'not-asked') return STANDING_WORDS[status];
  return points === null ? 'points unknown' : 'marked elsewhere';
}

/** The total out of another maximum, to the hundredth. */
export function scaledTotal({ total, maximum }: StudentResult, outOf: number | null): number | null {
  if (total === null || !maximum || !outOf || outOf === maximum) return total;
  return Math.round(sumPoints([(total / maximum) * outOf * 100])) / 100;
}
