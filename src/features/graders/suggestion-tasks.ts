// Runs in the reading worker, which keeps one grader open.
import { constants, getPriority, setPriority } from 'node:os';
import { findMultilingual } from '../../grading/grader/multilingual';
import { Suggester } from '../../grading/grader/suggester';
import { openModel } from '../../grading/models/open-model';
import type { Answer } from '../../grading/types';
import type { Suggestions } from './types';

export interface GraderSource {
  graderFile: string;
  modelsFolder: string;
}

let last: { graderFile: string; suggester: Suggester } | null = null;

/** Windows has only a few steps, and elsewhere that step would leave the reading starved beside a training run. */
const READING_PRIORITY = process.platform === 'win32' ? constants.priority.PRIORITY_BELOW_NORMAL : 5;

/** The model's threads take every core, and marking must stay quick. They inherit this when they start. */
function giveWay(): void {
  try {
    setPriority(Math.max(getPriority(), READING_PRIORITY));
  } catch {
    // Some sandboxes forbid it, and the reading works all the same.
  }
}

/** Keeps the grader that was last asked for. A grader's file never changes, so it cannot go stale. */
export async function suggesterFor({ graderFile, modelsFolder }: GraderSource): Promise<Suggester> {
  if (last?.graderFile !== graderFile) {
    const stale = last?.suggester;
    last = null;
    await stale?.release();
    const model = await openModel(graderFile, { cacheFolder: modelsFolder });
    if (model.saved.base) giveWay();
    last = { graderFile, suggester: await Suggester.open(model) };
  }
  return last.suggester;
}

export async function suggest(
  input: GraderSource & { answers: Answer[]; resourcesFolder: string },
): Promise<Omit<Suggestions, 'grader'>> {
  const { answers } = input;
  const suggester = await suggesterFor(input);
  suggester.useMultilingual(await findMultilingual(input.modelsFolder, input.resourcesFolder));
  const { unreadable, warning } = await suggester.unreadable(answers);
  return {
    suggestions: await suggester.suggest(answers),
    unreadable: answers.map((answer) => unreadable.has(answer)),
    languageWarning: warning ?? null,
  };
}
