import { expect, it } from 'vitest';
import { finishedAsStored } from '../../src/studies/as-stored';
import { armsTable } from '../../src/studies/export/paper-table';
import { benchmarkIdOf } from '../../src/studies/published';
import { resultsOf } from '../../src/studies/results';
import { runsOf } from '../../src/studies/runs';
import type { TracingStudy } from '../../src/studies/study';
import { decodeStudyFile, draftOf, encodeStudyFile } from '../../src/studies/study-file';
import { filterKeys } from '../../src/engine/arrays';
import type { Log } from '../../src/tracing/log';
import { arm, prepared, recordsOf } from './support';

const published = (model: string, settings = {}, label = `${model} as published`) => ({
  ...arm(model, settings, label),
  preset: 'as-published' as const,
});

it("a row's preset lies under its settings, and its file makes the same study again", async () => {
  const study = await prepared({ arms: [arm('dkt'), published('dkt', { width: 32 })] });
  expect(study.arms.map(({ settings }) => [settings.oneHot, settings.width])).toEqual([
    [false, 96],
    [true, 32],
  ]);
  const { arms } = decodeStudyFile('study.json', encodeStudyFile(study, new Map())).draft;
  expect(runsOf(await prepared({ arms }))).toEqual(runsOf(study));
});

it('a row that can have no preset is refused by name', async () => {
  await expect(prepared({ arms: [published('bidkt-plus', {}, 'Ours')] })).rejects.toThrow(
    /^Ours: BiDKT\+ has no paper/,
  );
  await expect(prepared({ arms: [{ label: 'Mine', predictions: [], preset: 'as-published' }] })).rejects.toThrow(
    /either a model/,
  );
  await expect(prepared({ arms: [{ ...arm('dkt'), preset: 'paper' }] })).rejects.toThrow(/preset.*as-published/);
});

it('runs from before a setting existed do not stand for a preset that changes it', async () => {
  const stored = await prepared({ arms: [arm('logistic')] });
  stored.arms[0].settings = filterKeys(stored.arms[0].settings, (key) => key !== 'constrained');
  const finished = new Set(runsOf(stored).map(({ key }) => key));
  const standsFor = async (row: ReturnType<typeof arm>) => {
    const study = await prepared({ arms: [row] });
    return finishedAsStored(study, { ...draftOf(study), arms: [row] }, stored, finished) !== undefined;
  };
  expect([await standsFor(arm('logistic')), await standsFor(published('logistic'))]).toEqual([true, false]);
});

it("pyKT's figures stand beside a model's defaults and its preset, on pyKT's split of ASSISTments 2015", async () => {
  const sized = { correct: new Uint8Array(682_797), students: Array(19_093), parts: ['fold1', 'test'] } as Log;
  expect([benchmarkIdOf(sized, 'strict'), benchmarkIdOf({ ...sized, parts: null }, 'pykt')]).toEqual([
    undefined,
    undefined,
  ]);
  const study = (await prepared({
    sets: [{ name: '2015', log: {}, protocol: 'pykt' }],
    arms: [arm('simplekt'), published('akt'), published('dkt', { width: 8 }), arm('qikt')],
  })) as TracingStudy;
  study.sets[0].benchmark = benchmarkIdOf(sized, 'pykt');
  const results = resultsOf(
    study,
    recordsOf(study, () => [0.7, 0.7]),
  );
  expect(results.arms.map(({ cells }) => cells[0].published)).toEqual([0.7248, 0.7281, null, null]);
  expect(armsTable(results).caption).toContain('The figures of pyKT are in parentheses.');
});
