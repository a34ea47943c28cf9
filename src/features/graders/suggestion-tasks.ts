// Runs in the grading worker, which keeps one grader open.
import { Suggester } from '../../grading/grader/suggester';
import { openModel } from '../../grading/models/open-model';
import type { Answer } from '../../grading/types';
import type { Suggestions } from './types';

export interface GraderSource {
  graderFile: string;
  modelsFolder: string;
}

let last: { graderFile: string; suggester: Suggester } | null = null;

/** Keeps the grader that was last asked for. A grader's file never changes, so it cannot go stale. */
export async function suggesterFor({ graderFile, modelsFolder }: GraderSource): Promise<Suggester> {
  if (last?.graderFile !== graderFile) {
    const stale = last?.suggester;
    last = null;
    await stale?.release();
    last = { graderFile, suggester: await Suggester.open(await openModel(graderFile, { cacheFolder: modelsFolder })) };
  }
  return last.suggester;
}

export async function suggest(input: GraderSource & { answers: Answer[] }): Promise<Omit<Suggestions, 'grader'>> {
  const { answers } = input;
  const suggester = await suggesterFor(input);
  const { unreadable, warning } = await suggester.unreadable(answers);
  return {
    suggestions: await suggester.suggest(answers),
    unreadable: answers.map((answer) => unreadable.has(answer)),
    languageWarning: warning ?? null,
  };
}
