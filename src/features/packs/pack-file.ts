// The file that a marker is given.
import { basename } from 'node:path';
import { z } from 'zod';
import type { Pack } from '../../classroom/team/pack-types';
import { areDistinct } from '../../common/group-by';
import { questionDetails } from '../classes/routes';
import { index } from '../inputs';
import { bytesOfTeamFile, decodeTeamFile, encodeTeamFile, hash, labelFields, questionFields, time } from './team-file';

const MOST_QUESTIONS = 1000;
const MOST_ANSWERS = 200_000;

/** An import sets no limit to a text, so neither does a pack. The letters that tick key points may differ between versions. */
const question = questionDetails
  .pick({ points: true, rubric: true, kind: true, rightOrWrong: true, bonus: true })
  .partial({ kind: true, rightOrWrong: true, bonus: true })
  .extend({
    ...questionFields,
    label: z.string(),
    text: z.string(),
    references: z.array(z.string()),
    comments: z.array(z.string().min(1)),
  })
  .refine(({ rubric }) => areDistinct(rubric.map(({ id }) => id)), 'has a key point twice');

const answer = z.strictObject({
  key: hash,
  questionId: index,
  studentKey: hash,
  digest: hash,
  status: z.enum(['answered', 'attachment', 'paper']),
  text: z.string(),
});

const repeatsNothing = ({ questions, students, answers }: Pack): boolean =>
  [
    questions.map(({ id }) => id),
    students.map(({ key }) => key),
    answers.map(({ key }) => key),
    answers.map(({ questionId, studentKey }) => `${questionId} ${studentKey}`),
  ].every(areDistinct);

function isWhole({ questions, students, answers }: Pack): boolean {
  const known = new Set([...questions.map(({ id }) => id), ...students.map(({ key }) => key)]);
  return answers.every(({ questionId, studentKey }) => known.has(questionId) && known.has(studentKey));
}

const pack = z
  .strictObject({
    ...labelFields,
    savedAt: time,
    withNames: z.boolean(),
    questions: z.array(question).min(1).max(MOST_QUESTIONS),
    students: z.array(z.strictObject({ key: hash, name: z.string().min(1) })).max(MOST_ANSWERS),
    answers: z.array(answer).min(1).max(MOST_ANSWERS),
  })
  .refine(repeatsNothing, 'has a question, a student or an answer twice')
  .refine(isWhole, 'has an answer without its question or its student');

export const writePack = (content: Pack): Buffer<ArrayBuffer> => encodeTeamFile('pack', content);

/** @param name Of the file, for messages. */
export const readPack = (bytes: Uint8Array, name = 'The file'): Pack => decodeTeamFile('pack', pack, bytes, name);

export const readPackFile = async (path: string): Promise<Pack> =>
  readPack(await bytesOfTeamFile('pack', path), basename(path));
