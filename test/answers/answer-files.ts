import { join } from 'node:path';
import { holdsClassWork, kindOfFiles } from '../../src/answers/file-kind';
import type { ReadOptions } from '../../src/answers/open-files';
import { readSubmissions } from '../../src/answers/read-submissions';
import { answerRows } from '../../src/answers/sheet/answer-rows';
import { fileWith, lines } from '../tracing/import/helpers';

export const fixture = (name: string) => join('test/fixtures/answers', name);

export const table = (...rows: string[]) => fileWith(lines(...rows), 'quiz.csv');

export const holdsAnswers = async (paths: string[]) => holdsClassWork(await kindOfFiles(paths));

/** With the rows that `convert` prints, and the notes as one text. */
export async function read(paths: string | string[], options?: ReadOptions) {
  const submissions = await readSubmissions([paths].flat(), options);
  const rows = answerRows(submissions).map((row) => [row.student, row.questionLabel, row.text, row.status]);
  return { ...submissions, rows, told: submissions.notes.join('\n') };
}
