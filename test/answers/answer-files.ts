import { join } from 'node:path';
import { answerRows } from '../../src/answers/answer-rows';
import { readSubmissions } from '../../src/answers/read-submissions';
import type { SubmissionOptions } from '../../src/answers/types';
import { fileWith, lines } from '../import/helpers';

export const fixture = (name: string) => join('test/fixtures/answers', name);

export const table = (...rows: string[]) => fileWith(lines(...rows), 'quiz.csv');

/** With the rows that `convert` prints, and the notes as one text. */
export async function read(paths: string | string[], options?: SubmissionOptions) {
  const submissions = await readSubmissions([paths].flat(), options);
  const rows = answerRows(submissions).map((row) => [row.student, row.questionLabel, row.text, row.status]);
  return { ...submissions, rows, told: submissions.notes.join('\n') };
}
