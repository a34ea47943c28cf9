import { countOf } from '../common/wording';
import { findMultilingual } from '../grading/grader/multilingual';
import type { Suggester } from '../grading/grader/suggester';
import { missingBase, type ModelStore } from '../grading/models/open-model';
import type { Answer } from '../grading/types';

interface RoutingOptions {
  store: ModelStore;
  mayDownload?: boolean;
  resourcesFolder?: string;
  /** Tells the user. By default, on standard error. */
  say?(notice: string): void;
}

/**
 * Has the multilingual grader take the answers that only it can read, and tells the user. Returns the answers that no
 * grader at hand reads.
 */
export async function routeOtherLanguages(
  suggester: Suggester,
  answers: readonly Answer[],
  options: RoutingOptions,
): Promise<Set<Answer>> {
  const { store, mayDownload, resourcesFolder, say = console.error } = options;
  const multilingual = await findMultilingual(store.cacheFolder, resourcesFolder);
  suggester.useMultilingual(multilingual);
  const { unreadable, warning, multilingualCount } = await suggester.unreadable(answers);
  const missing = multilingual && multilingualCount > 0 && (await missingBase(multilingual.file, store.cacheFolder));
  if (missing && mayDownload) {
    await store.download?.(missing);
    return routeOtherLanguages(suggester, answers, { ...options, mayDownload: false });
  }
  const counted = countOf(multilingualCount, 'answer in another language', 'answers in other languages');
  if (warning) say(`Warning: ${warning}`);
  if (missing) say(`Add --download to fetch the multilingual ready grader, which reads ${counted}.`);
  else if (multilingualCount > 0) say(`The multilingual ready grader reads ${counted}.`);
  return unreadable;
}
