// Adds up each student's points, for every export.
import { displayNames } from '../../answers/students/roster';
import type { AnswerStatus } from '../../answers/types';
import { groupBy } from '../../common/group-by';
import { leftOutPoints, type QuizQuestion } from '../lms-points';
import { awaitsMark, scoreOf, sumPoints } from '../points';
import { isSetAside } from '../policies';
import { isInSection, notSittingAssignment } from '../sections';
import type { ClassAnswer, ClassQuestion, Score, Student } from '../types';
import { addUp, type Part, type Total } from './total';
import type { MarkBook, MarkingStanding, PointsSource } from './types';

/** Its points and lines are those that go into the total, so a dropped question has none. */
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
  excused: boolean;
}

export interface StudentResult extends Total {
  student: Student;
  /** Unique in the class. */
  name: string;
  answers: AnswerResult[];
  leftOut: LeftOutResult[];
  /** Empty if there is none, and in the result of one question. */
  overallComment: string;
}

export const STANDING_WORDS: Record<MarkingStanding, string> = {
  marked: 'marked',
  unmarked: 'not yet marked',
  'points-unknown': 'some points unknown',
  'partly-absent': 'partly absent',
  absent: 'absent',
  'not-asked': 'not asked',
  excused: 'excused',
  voided: 'voided',
};

/** What the answer adds to the total, which for a voided question or an excused student is not what its mark earns. */
function countedScore(question: ClassQuestion, answer: ClassAnswer, isPresent: boolean): Score {
  const score = scoreOf(question, answer);
  if (!isSetAside(question, answer)) return score;
  const isGiven = question.voided === 'full-points' && isPresent && !answer.excused && answer.status !== 'not-asked';
  return { points: isGiven ? question.points : null, verdict: score.verdict, lines: [], lookAgain: false };
}

function partsOf(answers: AnswerResult[], leftOut: LeftOutResult[]): Part[] {
  return [
    ...answers.map(({ question, answer, points }): Part => {
      const { bonus, voided } = question;
      const isUnmarked = awaitsMark(question, answer);
      return { status: answer.status, points, outOf: question.points, isUnmarked, bonus, voided };
    }),
    ...leftOut.map(({ question, status, points }): Part => ({ status, points, outOf: question.points })),
  ];
}

/** The different maxima that students have, the highest first. Absent students count only if everyone was absent. */
export function maximaOf(results: readonly StudentResult[]): number[] {
  const present = results.filter(({ standing }) => !['absent', 'not-asked', 'excused', 'voided'].includes(standing));
  const totalled = present.filter(({ total }) => total !== null);
  const counted = [totalled, present].find((some) => some.length > 0) ?? results;
  return [...new Set(counted.flatMap(({ maximum }) => maximum ?? []))].sort((a, b) => b - a);
}

export const bonusMaximumOf = (results: readonly StudentResult[]): number =>
  results.reduce((most, { bonusMaximum }) => Math.max(most, bonusMaximum), 0);

/** What each student earned on one question, or on the whole quiz with its left-out questions. */
export function resultsOf(book: MarkBook, source: PointsSource = 'total'): StudentResult[] {
  const { students, assignment, missedAsZero } = book;
  const names = displayNames(students);
  const policies = new Map(book.policies?.map((policy) => [policy.studentId, policy]));
  // Sent by itself, a bonus question is out of its own points.
  const questions = assignment.questions
    .map((question, place) => ({
      title: `Q${place + 1}`,
      question: source === 'total' ? question : { ...question, bonus: false },
    }))
    .filter(({ question }) => source === 'total' || question.id === source);
  const present = new Set(
    [...assignment.answers, ...book.leftOut.filter(({ counted }) => counted).flatMap(({ answers }) => answers)]
      .filter(({ status }) => status !== 'absent' && status !== 'not-asked')
      .map(({ studentId }) => studentId),
  );
  const comments = new Map(assignment.comments.map(({ id, text }) => [id, text]));
  const answersOf = groupBy(assignment.answers, ({ studentId }) => studentId);
  const countedLeftOut = book.leftOut
    .filter(({ counted }) => counted && source === 'total')
    .map((question) => ({
      question,
      byStudent: new Map(question.answers.map((answer) => [answer.studentId, answer])),
    }));

  const results = students.map((student, place): StudentResult => {
    const { excused = false, adjustment = null } = policies.get(student.id) ?? {};
    const isPresent = present.has(student.id);
    const answers = questions.map(({ question, title }): AnswerResult => {
      const stored = answersOf.get(student.id)?.find(({ questionId }) => questionId === question.id) as ClassAnswer;
      const answer: ClassAnswer = excused ? { ...stored, excused } : stored;
      const { points, verdict, lines, lookAgain } = countedScore(question, answer, isPresent);
      const texts = new Set<string>();
      for (const { comment } of lines) if (comment) texts.add(comment);
      for (const id of answer.commentIds) if (comments.has(id)) texts.add(comments.get(id) as string);
      return { question, title, answer, points, verdict, lines, lookAgain, comments: [...texts] };
    });
    const leftOut = countedLeftOut.map(({ question, byStudent }): LeftOutResult => {
      const answer = byStudent.get(student.id);
      const status = answer?.status ?? 'absent';
      const earnsPoints = answer && status !== 'not-asked' && !excused;
      return { question, status, excused, points: earnsPoints ? leftOutPoints(question, answer) : null };
    });
    const rules = { missedAsZero, excused, adjustment: source === 'total' ? adjustment : null };
    const overallComment = (source === 'total' && book.overallComments?.[student.id]) || '';
    return {
      student,
      name: names[place],
      answers,
      leftOut,
      overallComment,
      ...addUp(partsOf(answers, leftOut), rules),
    };
  });
  // Where questions are drawn at random, an absent student would not have been asked them all.
  const [highest = null] = maximaOf(results);
  return results.map((result) =>
    ['absent', 'excused'].includes(result.standing) ? { ...result, maximum: highest } : result,
  );
}

/** The points of a quiz's only question are its total, adjustments and all. */
export const isWholeQuiz = ({ assignment, leftOut }: MarkBook, source: PointsSource): boolean =>
  source === 'total' || assignment.questions.length + leftOut.filter(({ counted }) => counted).length === 1;

/** Those of the chosen section, or all of them. If students were chosen too, only those. */
export function inChosenSection({ section, studentIds }: MarkBook, results: StudentResult[]): StudentResult[] {
  const chosen = studentIds && new Set(studentIds);
  return results.filter(({ student }) => isInSection(student, section) && (chosen?.has(student.id) ?? true));
}

/** The same, without the sections that have not sat the assignment: nothing is missing where they have no total. */
export function expectedIn(book: MarkBook, results: StudentResult[]): StudentResult[] {
  const away = new Set(notSittingAssignment(book.students, book.assignment.answers).students);
  return inChosenSection(book, results).filter(({ student, standing }) => standing !== 'absent' || !away.has(student));
}

/** The mark, or why there is none. */
export function verdictOf({ question, answer, verdict }: AnswerResult): string {
  if (answer.status !== 'not-asked' && isSetAside(question, answer)) return answer.excused ? 'excused' : 'voided';
  if (verdict) return verdict;
  if (awaitsMark(question, answer)) return STANDING_WORDS.unmarked;
  return answer.status === 'not-asked' ? STANDING_WORDS['not-asked'] : answer.status;
}

/** Where the points come from, or why there are none. */
export function leftOutVerdictOf({ status, points, excused }: LeftOutResult): string {
  if (excused && status !== 'not-asked') return STANDING_WORDS.excused;
  if (status === 'absent' || status === 'not-asked') return STANDING_WORDS[status];
  return points === null ? 'points unknown' : 'marked elsewhere';
}

/** The total out of another maximum, to the hundredth. Where every question is a bonus, it is scaled from their points. */
export function scaledTotal({ total, maximum, bonusMaximum }: StudentResult, outOf: number | null): number | null {
  const from = maximum || bonusMaximum;
  if (total === null || !from || !outOf || outOf === from) return total;
  return Math.round(sumPoints([(total / from) * outOf * 100])) / 100;
}
