// What a saved file told each student. Writing is kept only as digests, so the record never has to be masked.
import { z } from 'zod';
import { sha256Of } from '../../common/hash';
import { decisionIn } from '../markers';
import { sumPoints } from '../points';
import { type AnswerResult, STANDING_WORDS, type StudentResult } from './results';
import type { MarkBook, MarkingStanding } from './types';

/** Where a file takes results. Each goes out of date, and is brought up to date, by itself. */
export const CHANNELS = ['lms', 'lms-comments', 'feedback', 'spreadsheet'] as const;
export type Channel = (typeof CHANNELS)[number];

/** What a file can hold of a student's result. */
const CONTENTS = ['total', 'points', 'key-points', 'comments', 'overall-comment'] as const;
export type Content = (typeof CONTENTS)[number];

export const HELD_BY_CHANNEL: Record<Channel, Content[]> = {
  lms: ['total'],
  'lms-comments': ['comments', 'overall-comment'],
  feedback: [...CONTENTS],
  spreadsheet: [...CONTENTS],
};

const digest = z.string().regex(/^[\da-f]{0,8}$/);

const sentAnswer = z.strictObject({
  questionId: z.int(),
  points: z.number().nullable(),
  outOf: z.number(),
  lines: digest,
  comments: z.array(digest),
  // These three only tell why something changed.
  work: digest,
  decision: digest,
  policies: digest,
});

const sentResult = z.strictObject({
  /** Empty if the file passed the student over for want of a total. */
  holds: z.array(z.enum(CONTENTS)),
  missedAsZero: z.boolean(),
  standing: z.enum(Object.keys(STANDING_WORDS) as MarkingStanding[]),
  total: z.number().nullable(),
  maximum: z.number().nullable(),
  adjustment: z.number(),
  adjustmentReason: digest,
  leftOutPoints: z.number(),
  overallComment: digest,
  answers: z.array(sentAnswer),
});

const sentRow = z.strictObject({
  studentId: z.int(),
  channel: z.enum(CHANNELS),
  /** Set where one question's points were sent by themselves. */
  questionId: z.int().nullable(),
  result: sentResult,
});

/** Comes with a file, and is handed to `exports.record` once that file has been saved. */
export const sentExport = z.strictObject({
  assignmentId: z.uuid(),
  /** Whoever has a higher id joined the class afterwards. Null for a file of chosen students. */
  lastStudentId: z.int().nullable(),
  rows: z.array(sentRow),
});

export type SentAnswer = z.infer<typeof sentAnswer>;
export type SentResult = z.infer<typeof sentResult>;
export type SentRow = z.infer<typeof sentRow>;
export type SentExport = z.infer<typeof sentExport>;

export const digestOf = (text: string): string => text && sha256Of(text).slice(0, 8);

function sentAnswerOf({ question, answer, points, lines, comments }: AnswerResult): SentAnswer {
  const { given, status, text } = answer;
  const { bonus, voided, rightOrWrong } = question;
  const decision = given && decisionIn(given);
  return {
    questionId: question.id,
    points,
    outOf: question.points,
    lines: digestOf(lines.map(({ kind, text, points, outOf }) => `${kind} ${points} ${outOf} ${text}`).join('\n')),
    comments: comments.map(digestOf),
    work: status === 'absent' || status === 'not-asked' ? '' : digestOf(`${status} ${text}`),
    decision: digestOf(decision ? JSON.stringify(decision) : ''),
    policies: digestOf([bonus && 'bonus', voided, rightOrWrong && 'right-or-wrong'].filter(Boolean).join()),
  };
}

export function sentResultOf(result: StudentResult, missedAsZero: boolean, holds: Content[]): SentResult {
  const { standing, total, maximum, adjustment } = result;
  return {
    holds,
    missedAsZero,
    standing,
    total,
    maximum,
    adjustment: adjustment?.applied ?? 0,
    adjustmentReason: digestOf(adjustment?.applied ? adjustment.reason : ''),
    leftOutPoints: sumPoints(result.leftOut.map(({ points }) => points ?? 0)),
    overallComment: digestOf(result.overallComment),
    answers: result.answers.map(sentAnswerOf),
  };
}

interface Sending {
  channel: Channel;
  /** The students who are in the file. */
  results: readonly StudentResult[];
  /** Those whom it passed over for want of a total. They are listed as new once they have one. */
  waiting?: readonly StudentResult[];
  questionId?: number | null;
  holds?: Content[];
}

/** The record of a file made from this book, such as `sentIn(book, { channel: 'feedback', results })`. */
export function sentIn(book: MarkBook, ...sendings: Sending[]): SentExport {
  const rows = sendings.flatMap((sending) => {
    const { channel, results, waiting = [], questionId = null, holds = HELD_BY_CHANNEL[channel] } = sending;
    const rowOf = (result: StudentResult, held: Content[]): SentRow => ({
      studentId: result.student.id,
      channel,
      questionId,
      result: sentResultOf(result, book.missedAsZero, held),
    });
    return [...results.map((result) => rowOf(result, holds)), ...waiting.map((result) => rowOf(result, []))];
  });
  const lastStudentId = book.studentIds ? null : book.students.reduce((last, { id }) => Math.max(last, id), 0);
  return { assignmentId: book.assignment.id, lastStudentId, rows };
}
