// What a grader suggested for its held-out answers, kept for its breakdown. It has no answer's text and no student's id.
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { GradedAnswer } from '../../breakdown/grading-cases';
import { Refusal } from '../../common/refusal';

const fileIn = (folder: string): string => join(folder, 'graded-answers.json');

export const writeGradedAnswers = (folder: string, answers: GradedAnswer[]): Promise<void> =>
  writeFile(fileIn(folder), JSON.stringify(answers));

/** Undefined for a grader of version 0.1.0. */
export async function readGradedAnswers(folder: string): Promise<GradedAnswer[] | undefined> {
  if (!existsSync(fileIn(folder))) return undefined;
  try {
    return JSON.parse(await readFile(fileIn(folder), 'utf8'));
  } catch (cause) {
    throw new Refusal(`${fileIn(folder)} is damaged. Train the grader again.`, { cause });
  }
}
