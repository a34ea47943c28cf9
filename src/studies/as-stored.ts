import { filterKeys } from '../engine/arrays';
import { keyedSettings } from './first-release';
import { runsOf } from './runs';
import type { Study, StudyDraft } from './study';

/**
 * The study under the version that stored it, if that finished all of its runs. As it is prepared today, it would
 * have another version or newer settings, and so repeat them.
 *
 * @param study What `draft` gives today.
 */
export function finishedAsStored(
  study: Study,
  draft: StudyDraft,
  stored: Study,
  finished: ReadonlySet<string>,
): Study | undefined {
  const arms = study.arms.map((arm, index) => {
    const earlier = stored.arms.find(({ model }) => model === arm.model);
    const known = { ...(earlier && keyedSettings(stored, earlier)), ...draft.arms[index].settings };
    // A preset's settings are asked for as much as those in the draft.
    return arm.preset ? arm : { ...arm, settings: filterKeys(arm.settings, (key) => key in known) };
  });
  const asStored = { ...study, versions: stored.versions, arms };
  // Outside rows cost nothing to score, so adding one is no reason to train the others again.
  const runs = runsOf(asStored);
  const trained = runs.filter(({ predictions }) => !predictions);
  return (trained.length > 0 ? trained : runs).every(({ key }) => finished.has(key)) ? asStored : undefined;
}
