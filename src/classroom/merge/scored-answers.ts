// Pairs each answer that a question will hold with the points that the files, or earlier ones, give that very answer.
import type { AnswerStatus } from '../../answers/types';
import type { QuizQuestion } from '../lms-points';
import type { ClassAnswer } from '../types';
import { type AnswerUpdate, isLater } from './plan-answers';
import type { PlannedMark } from './types';

export interface ScoredAnswer {
  student: PlannedMark['student'];
  status: AnswerStatus;
  text: string;
  /** Null if no file has given any for this attempt. */
  points: number | null;
  /** The stored answer, if it stays. */
  stored?: ClassAnswer;
  /** The points are of a later attempt that has the same text. */
  isRepeated?: boolean;
  /** The points are from a sheet of points, whether or not the answer has a text. */
  isFromSheet?: boolean;
}

interface QuestionAnswers {
  stored: readonly ClassAnswer[];
  writes: readonly AnswerUpdate[];
  /** The files' answers that are the stored ones over again. */
  matches: readonly AnswerUpdate[];
  /** What earlier files said of the question. */
  record: QuizQuestion | undefined;
}

export function scoredAnswers({ stored, writes, matches, record }: QuestionAnswers): ScoredAnswer[] {
  const replaced = new Set(writes.map((write) => write.stored));
  const matchOf = new Map(matches.map((match) => [match.stored, match.incoming]));
  const held = new Map(record?.answers.map((answer) => [answer.studentId, answer]));

  const staying = stored
    .filter((answer) => !replaced.has(answer))
    .map((answer): ScoredAnswer => {
      const { studentId, status, text, submittedAt } = answer;
      const kept = { student: { id: studentId }, status, text, stored: answer };
      const match = matchOf.get(answer);
      if (match?.status === 'paper') return { ...kept, points: match.lmsPoints ?? null, isFromSheet: true };
      if (match?.lmsPoints !== undefined && !isLater(answer, match)) {
        return { ...kept, points: match.lmsPoints, isRepeated: isLater(match, answer) };
      }
      const earlier = held.get(studentId);
      const isSameAttempt = earlier?.status === status && earlier.submittedAt === submittedAt;
      return { ...kept, points: isSameAttempt ? earlier.points : null };
    });
  const written = writes.map(({ incoming: { student, status, text, lmsPoints = null } }) => ({
    student: { position: student },
    status,
    text,
    points: lmsPoints,
    isFromSheet: status === 'paper',
  }));
  return [...staying, ...written].filter(({ status }) => status !== 'absent' && status !== 'not-asked');
}
