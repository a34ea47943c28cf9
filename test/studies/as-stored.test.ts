import { expect, it } from 'vitest';
import { filterKeys } from '../../src/engine/arrays';
import { finishedAsStored } from '../../src/studies/as-stored';
import { hasEarlierAdaptation, runsOf } from '../../src/studies/runs';
import type { Study, StudyDraft } from '../../src/studies/study';
import { arm, prepared } from './support';

const keysOf = (study: Study) => runsOf(study).map(({ key }) => key);

async function today(settings = {}) {
  const arms = [arm('base', settings, 'Plain'), arm('base', { pairs: 'seen' }, 'Pairs')];
  const study = await prepared({ kind: 'grading', sets: [{ name: 'Heat', answers: {} }], arms });
  return [study, { arms } as StudyDraft] as const;
}

/** The same study as a version without two of today's settings stored it. */
async function earlier(): Promise<Study> {
  const [study] = await today();
  const isOld = (key: string) => !['adapt.holdOut', 'fineTune.question'].includes(key);
  const arms = study.arms.map((one) => ({ ...one, settings: filterKeys(one.settings, isOld) }));
  return { ...study, versions: { tracemark: '0.0.9' }, arms };
}

it('keeps the runs of a study that an earlier version finished', async () => {
  const stored = await earlier();
  expect(finishedAsStored(...(await today()), stored, new Set(keysOf(stored)))).toEqual(stored);
});

it('keeps none if a run is missing, or the file now gives a newer setting', async () => {
  const stored = await earlier();
  const keys = keysOf(stored);
  expect(finishedAsStored(...(await today()), stored, new Set(keys.slice(1)))).toBeUndefined();
  expect(finishedAsStored(...(await today({ 'fineTune.question': 'on' })), stored, new Set(keys))).toBeUndefined();
});

it('knows the runs that an earlier version would have adapted in another way', async () => {
  expect(runsOf(await earlier()).map(hasEarlierAdaptation)).toEqual([false, true]);
  expect(runsOf((await today())[0]).map(hasEarlierAdaptation)).toEqual([false, false]);
});
