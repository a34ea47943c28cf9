// The file that a marker sends back.
import { basename } from 'node:path';
import { z } from 'zod';
import type { ReturnedMarks } from '../../classroom/team/types';
import { areDistinct } from '../../common/group-by';
import { index, mark, name, points } from '../inputs';
import { bytesOfTeamFile, decodeTeamFile, encodeTeamFile, hash, labelFields, questionFields, time } from './team-file';

const ticks = z.strictObject({ made: z.array(name), missing: z.array(name) });
const when = { origin: z.enum(['single', 'group', 'sample', 'accepted', 'rule', 'lms', 'paper']), markedAt: time };

const given = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('verdict'), verdict: mark, ...when }),
  z.strictObject({ kind: z.literal('ticks'), ticks, ...when }),
  z
    .strictObject({
      kind: z.literal('points'),
      points,
      outOf: points,
      ticks: ticks.nullable(),
      unscaled: z.literal(true).optional(),
      ...when,
    })
    .refine((typed) => typed.unscaled || typed.points <= typed.outOf, 'has more points than the question is worth'),
]);

const answer = z
  .strictObject({
    key: hash,
    questionId: index,
    digest: hash,
    given: given.nullable(),
    comments: z.array(z.string().min(1).max(50_000)),
    names: z.array(z.strictObject({ comment: index, start: index, end: index, studentKeys: z.array(hash) })).optional(),
    flagged: z.boolean(),
  })
  .refine(
    ({ comments, names = [] }) =>
      names.every(({ comment, start, end }, place) => {
        const before = names.slice(0, place).findLast((other) => other.comment === comment);
        return (before?.end ?? 0) <= start && start < end && end <= comments[comment]?.length;
      }),
    'has a name that is not in its comment',
  );

const returnedMarks = z
  .strictObject({
    ...labelFields,
    revision: index,
    sentAt: time,
    questions: z.array(z.strictObject(questionFields)),
    answers: z.array(answer),
  })
  .refine(({ questions }) => areDistinct(questions.map(({ id }) => id)), 'has a question twice')
  .refine(({ answers }) => areDistinct(answers.map(({ key }) => key)), 'has an answer twice')
  .refine(({ questions, answers }) => {
    const ids = new Set(questions.map(({ id }) => id));
    return answers.every(({ questionId }) => ids.has(questionId));
  }, 'has an answer without its question');

export const writeReturnedMarks = (marks: ReturnedMarks): Buffer<ArrayBuffer> => encodeTeamFile('marks', marks);

/** @param name Of the file, for messages. */
export const readReturnedMarks = (bytes: Uint8Array, name = 'The file'): ReturnedMarks =>
  decodeTeamFile('marks', returnedMarks, bytes, name);

export const readReturnedFile = async (path: string): Promise<ReturnedMarks> =>
  readReturnedMarks(await bytesOfTeamFile('marks', path), basename(path));
