// Reads the studies of version 0.1.0 so that they give the scores that they recorded.
import { FIRST_RELEASE, keptGivenSplit, withLaterSettingsOff, withoutLaterSettings } from '../tracing/first-release';
import type { Arm, Study, StudyDraft } from './study';

type Versions = Record<string, string>;

/** With the settings that came later turned off, if it is of that version. */
export function upgradeArms<Design extends Study | StudyDraft>(design: Design, versions: Versions): Design {
  if (versions.tracemark !== FIRST_RELEASE || design.kind !== 'tracing') return design;
  const arms = design.arms.map((arm) => ({ ...arm, settings: withLaterSettingsOff(arm.model, arm.settings) }));
  return { ...design, arms };
}

/** The same for a study file, which must also ask for the seeded folds that `strict` then made. */
export function upgradeDraft(draft: StudyDraft, versions: Versions): StudyDraft {
  if (versions.tracemark !== FIRST_RELEASE || draft.kind !== 'tracing') return draft;
  const sets = draft.sets.map((set) =>
    set.protocol && !keptGivenSplit(set.protocol) ? { useGivenSplit: false, ...set } : set,
  );
  return upgradeArms({ ...draft, sets }, versions);
}

/** The settings that a study's version made its runs' keys from. */
export function keyedSettings(
  { versions }: Study,
  { model, settings }: Pick<Arm, 'model' | 'settings'>,
): Arm['settings'] {
  return versions.tracemark === FIRST_RELEASE ? withoutLaterSettings(model, settings) : settings;
}
