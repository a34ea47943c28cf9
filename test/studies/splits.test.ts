import { expect, it } from 'vitest';
import { sha256Of } from '../../src/common/hash';
import { filterKeys } from '../../src/engine/arrays';
import { StudyFolder } from '../../src/features/studies/study-folder';
import { finishedAsStored } from '../../src/studies/as-stored';
import { runsOf } from '../../src/studies/runs';
import { splitRequestOf } from '../../src/studies/set-split';
import type { TracingStudy } from '../../src/studies/study';
import { decodeStudyFile, draftOf, encodeStudyFile } from '../../src/studies/study-file';
import { requestOfFirstRelease } from '../../src/tracing/first-release';
import type { Part } from '../../src/tracing/log';
import { planRun } from '../../src/tracing/plan';
import { spacedPractice } from '../support/spaced-practice';
import { temporaryFolder } from '../support/temporary-folder';
import { arm, prepared } from './support';

const partOf = (student: number): Part => (student < 2 ? 'test' : `fold${(student % 2) + 1}`);
const log = spacedPractice({ students: 10, responses: 30, partOf });
const studyWith = async (split: object, changes = {}) =>
  (await prepared({ sets: [{ name: 'Class', log: {}, ...split }], ...changes }, log)) as TracingStudy;
const splitOf = ({ sets }: TracingStudy) => planRun(log, { model: 'bkt', ...splitRequestOf(sets[0]) }).split;

it("a set's split is part of its runs' keys, and its file gives the same split again", async () => {
  const splits: [object, RegExp][] = [
    [{ protocol: 'strict' }, /^the given test students/],
    [{ protocol: 'strict', useGivenSplit: false }, /^5 seeded folds/],
    [{}, /^the given test students/],
    [{ useGivenSplit: false }, /^a seeded fifth/],
    [{ protocol: 'time' }, /by time/],
    [{ protocol: 'time', testFrom: '2026-01-20' }, /from 2026-01-20$/],
    [{ protocol: 'forecast', testFrom: '2026-01-20' }, /from 2026-01-20$/],
  ];
  const keys = new Set<string>();
  for (const [split, description] of splits) {
    const study = await studyWith(split);
    expect(splitOf(study)).toMatch(description);
    expect(await prepared(decodeStudyFile('a.json', encodeStudyFile(study, new Map())).draft, log)).toEqual(study);
    keys.add(runsOf(study)[0].key);
  }
  expect(keys.size).toBe(splits.length);
});

const LATER = { timeGaps: false, skillGaps: false, durations: false, hints: false, attempts: false };

async function releasedStudy(): Promise<TracingStudy> {
  const study = await studyWith({ protocol: 'strict', useGivenSplit: false }, { arms: [arm('bidkt-plus')] });
  const settings = filterKeys(study.arms[0].settings, (key) => !(key in LATER));
  const [{ name, log: source, folds }] = study.sets;
  return {
    ...study,
    versions: { tracemark: '0.1.0' },
    sets: [{ name, log: source, protocol: 'strict', folds }],
    arms: [{ ...study.arms[0], settings }],
  };
}

it('a study of version 0.1.0 keeps its keys, its seeded folds and its inputs', async () => {
  const released = await releasedStudy();
  const folder = new StudyFolder(temporaryFolder());
  await folder.write(released);
  const study = folder.read() as TracingStudy;
  const settings = Object.entries(released.arms[0].settings).sort(([a], [b]) => (a < b ? -1 : 1));
  const identity = ['0.1.0', [released.sets[0].log.hash, 'strict', 5, 1], 'bidkt-plus', settings, 1];
  expect(runsOf(study)[0]).toMatchObject({ key: sha256Of(JSON.stringify(identity)).slice(0, 32), settings: LATER });
  expect(splitOf(study)).toBe('5 seeded folds by student');

  const again = await prepared(draftOf(study), log);
  const finished = new Set(runsOf(study).map(({ key }) => key));
  expect(finishedAsStored(again, draftOf(study), study, finished)?.versions).toEqual(study.versions);
});

it('so does its study file', async () => {
  const { name, kind, versions, arms } = await releasedStudy();
  const text = JSON.stringify({ name, kind, versions, arms, sets: [{ name: 'Class', log: {}, protocol: 'strict' }] });
  const study = (await prepared(decodeStudyFile('a.json', text).draft, log)) as TracingStudy;
  expect(splitOf(study)).toBe('5 seeded folds by student');
  expect(study.arms[0].settings).toMatchObject(LATER);
});

it('and so does a run that it queued', () => {
  const planOf = (changes: object) => planRun(log, requestOfFirstRelease({ model: 'bidkt-plus', ...changes }, log));
  expect(planOf({})).toMatchObject({ protocol: 'ghosh', settings: LATER });
  expect(planOf({}).settings).toMatchObject({ learningRate: 0.004, averagedSteps: 100 });
  expect(planOf({ protocol: 'strict' }).split).toBe('5 seeded folds by student');
});
