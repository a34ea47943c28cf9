import { Grader } from '../../grading/grader/grader';
import { openModel } from '../../grading/models/open-model';
import type { Answer } from '../../grading/types';
import type { Suggestions } from './types';

export interface GraderSource {
  graderFile: string;
  modelsFolder: string;
}

let last: { graderFile: string; grader: Grader } | null = null;

/** Keeps the grader that was last asked for. A grader's file never changes, so it cannot go stale. */
export async function openGrader({ graderFile, modelsFolder }: GraderSource): Promise<Grader> {
  if (last?.graderFile !== graderFile) {
    const stale = last?.grader;
    last = null;
    await stale?.release();
    last = { graderFile, grader: await Grader.open(await openModel(graderFile, { cacheFolder: modelsFolder })) };
  }
  return last.grader;
}

export async function suggest({
  answers,
  ...source
}: GraderSource & { answers: Answer[] }): Promise<Omit<Suggestions, 'grader'>> {
  const grader = await openGrader(source);
  const { unreadable, warning } = await grader.unreadable(answers);
  return {
    suggestions: await grader.suggest(answers),
    unreadable: answers.map((answer) => unreadable.has(answer)),
    languageWarning: warning ?? null,
  };
}
