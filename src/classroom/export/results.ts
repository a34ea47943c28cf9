import { awaitsMark, scoreOf, sumPoints } from '../points';
import { displayNames } from '../../answers/students/roster';
import type { ClassAnswer, ClassQuestion, Score, Student } from '../types';
import type { MarkBook, MarkingStanding } from './types';

export interface AnswerResult extends Score {
  question: ClassQuestion;
  /** "Q2", by its place in the assignment. */
  title: string;
  answer: ClassAnswer;
  comments: string[];
}

export interface StudentResult {
  student: Student;
  /** Unlike any other student's. */
  name: string;
  answers: AnswerResult[];
  standing: MarkingStanding;
  /** Null unless the standing is `marked`. */
  total: number | null;
}

export const STANDING_WORDS: Record<MarkingStanding, string> = {
  marked: 'marked',
  unmarked: 'not yet marked',
  'partly-absent': 'partly absent',
  absent: 'absent',
};

export const maximumOf = (questions: readonly ClassQuestion[]): number =>
  sumPoints(questions.map(({ points }) => points));

function standingOf(answers: AnswerResult[], missedAsZero: boolean): MarkingStanding {
  const open = answers.filter(({ points }) => points === null);
  if (open.some(({ question, answer }) => awaitsMark(question, answer))) return 'unmarked';
  if (open.length === answers.length) return 'absent';
  return open.length === 0 || missedAsZero ? 'marked' : 'partly-absent';
}

/** What each student earned on the given questions, or on all of them. */
export function resultsOf(
  { students, assignment, missedAsZero }: MarkBook,
  questions = assignment.questions,
): StudentResult[] {
  const names = displayNames(students);
  const comments = new Map(assignment.comments.map(({ id, text }) => [id, text]));
  const given = new Map(assignment.answers.map((answer) => [`${answer.studentId} ${answer.questionId}`, answer]));
  return students.map((student, place) => {
    const answers = questions.map((question) => {
      const answer = given.get(`${student.id} ${question.id}`) as ClassAnswer;
      return {
        question,
        title: `Q${assignment.questions.indexOf(question) + 1}`,
        answer,
        ...scoreOf(question, answer),
        comments: answer.commentIds.flatMap((id) => comments.get(id) ?? []),
      };
    });
    const standing = standingOf(answers, missedAsZero);
    const total = standing === 'marked' ? sumPoints(answers.map(({ points }) => points ?? 0)) : null;
    return { student, name: names[place], answers, standing, total };
  });
}

/** The mark, or why there is none. */
export function verdictOf({ question, answer, verdict }: AnswerResult): string {
  return verdict ?? (awaitsMark(question, answer) ? STANDING_WORDS.unmarked : answer.status);
}
