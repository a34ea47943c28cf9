import { READY, READY_SMALL, WORD_OVERLAP } from '../grading/models/bases';
import type { ModelStore } from '../grading/models/open-model';

export interface GraderFlags {
  grader?: string;
  download?: boolean;
}

/** The grader that was asked for, or else the best that needs no download, with a hint if there is a better one. */
export async function chooseGrader(
  { grader, download }: GraderFlags,
  { cacheFolder }: ModelStore,
): Promise<{ name: string; hint?: string }> {
  if (grader && grader !== READY) return { name: grader };
  const { missingBase } = await import('../grading/models/open-model');
  if (download || !(await missingBase(READY, cacheFolder))) return { name: READY };
  if (!(await missingBase(READY_SMALL, cacheFolder)))
    return { name: READY_SMALL, hint: 'Add --download to fetch a better, slower grader from Hugging Face, once.' };
  // Either English grader answers to `ready`, but word overlap does not. Opening it says what to download.
  if (grader) return { name: READY };
  return { name: WORD_OVERLAP, hint: 'Add --download to fetch a far better grader from Hugging Face, once.' };
}
