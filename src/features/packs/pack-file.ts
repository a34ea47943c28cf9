// The file that a marker is given.
import { basename } from 'node:path';
import { z } from 'zod';
import { reviseQuestion } from '../../classroom/revise-question';
import type { Pack, PackQuestion } from '../../classroom/team/pack-types';
import { areDistinct } from '../../common/group-by';
import { messageOf } from '../../common/refusal';
import { questionDetails } from '../classes/routes';
import { index } from '../inputs';
import { bytesOfTeamFile, decodeTeamFile, encodeTeamFile, hash, labelFields, questionFields, time } from './team-file';

const MOST_QUESTIONS = 1000;
const MOST_ANSWERS = 200_000;
/** An opened pack has a row for each student and question, whether or not the pack has that answer. */
const MOST_ROWS = 2_000_000;

function checkRubric({ rubric, ...rest }: PackQuestion, context: z.RefinementCtx): void {
  try {
    reviseQuestion({ ...rest, rubric, skills: [] }, { rubric });
  } catch (error) {
    context.addIssue({ code: 'custom', path: ['rubric'], message: `is not valid. ${messageOf(error)}` });
  }
}

/** An import sets no limit to a text, so neither does a pack. */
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
  .superRefine(checkRubric);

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
    students: z.array(z.strictObject({ key: hash, name: z.string().min(1) })),
    answers: z.array(answer).min(1).max(MOST_ANSWERS),
  })
  .refine(({ questions, students }) => questions.length * students.length <= MOST_ROWS, 'has too many students')
  .refine(repeatsNothing, 'has a question, a student or an answer twice')
  .refine(isWhole, 'has an answer without its question or its student');

export const writePack = (content: Pack): Buffer<ArrayBuffer> => encodeTeamFile('pack', content);

/** @param name Of the file, for messages. */
export const readPack = (bytes: Uint8Array, name = 'The file'): Pack => decodeTeamFile('pack', pack, bytes, name);

export const readPackFile = async (path: string): Promise<Pack> =>
  readPack(await bytesOfTeamFile('pack', path), basename(path));
