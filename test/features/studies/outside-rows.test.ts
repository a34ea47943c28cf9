import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { studiesIn } from '../../../src/features/studies/store';
import { markedTable } from '../../e2e/support/course';
import { classLog } from '../../e2e/support/files';
import { guess, type Line, parseCsv, saved, scoredIn } from '../../studies/outside-support';
import { arm } from '../../studies/support';
import { importFile, lastOf, spawnBuiltWorker, startApi, whenDone } from '../../support/api';

const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());
const entryOf = async (zip: Blob, name: string) => Buffer.from(unzipSync(await bytesOf(zip))[name]).toString();

test('a finished study takes, replaces, exports and drops an outside row, and trains nothing again', async () => {
  const { api, services } = startApi({ spawn: spawnBuiltWorker });
  const log = await importFile(api, saved(classLog(['Counting', 'Adding', 'Fractions']), 'class.csv'));
  const sets = [{ name: 'Class', log: { id: log.id } }];
  const draft = { name: 'Test', kind: 'tracing' as const, sets, folds: [2], seeds: [1, 2], arms: [arm('bkt')] };
  const { id } = await api.studies.create({ draft });
  await whenDone(api, await api.studies.start({ id }));
  const before = await api.studies.get({ id });
  const stored = () =>
    ['data', 'runs'].map((part) => readdirSync(join(studiesIn(services.workspace).folderOf(id), part)));
  const storedBefore = stored();
  const add = (path: string, label = 'Mine') =>
    api.studies.addOutside({ id, arm: { label, predictions: [{ paths: [path] }] } });

  const own = await entryOf(await api.studies.predictions({ id }), 'predictions-1.csv');
  await add(saved(own));
  const after = await api.studies.get({ id });
  expect(after).toMatchObject({ runs: 3, finished: 3 });
  expect(after.runStates.slice(1)).toEqual(before.runStates);
  expect(await entryOf(await api.studies.predictions({ id }), 'predictions-1.csv')).toBe(own);
  await expect(api.studies.onnx({ id, key: after.runStates[0].key })).rejects.toThrow('no model to export');

  const tested = scoredIn(parseCsv([await entryOf(await api.studies.folds({ id }), 'class-fold-2.csv')]));
  await expect(add(saved(tested.slice(1).map(guess)))).rejects.toThrow('missing 1 of');
  await expect(add(saved(own), 'bkt')).rejects.toThrow('already has a model');
  await add(saved(tested.map((line) => ({ id: line.id, predicted: line.correct }))));
  const replaced = await api.studies.get({ id });
  expect(replaced.tables.arms.rows[1].map(({ text }) => text)).toEqual(['Mine (outside)', '1.0000']);
  expect(replaced.notes.join()).toContain('predicts only 0 and 1');
  const compared = await lastOf(await api.studies.compare({ id, among: 'arms', baseline: 1 }));
  const bkt = Number(before.tables.arms.data[1][3]);
  expect(compared).toMatchObject({ comparison: { rows: [{ label: 'bkt', difference: expect.closeTo(bkt - 1) }] } });

  const archive = saved(await bytesOf(await api.studies.archive({ id })), 'study.zip');
  await api.studies.removeOutside({ id, label: 'Mine' });
  expect(await api.studies.get({ id })).toEqual(before);
  expect(stored()).toEqual(storedBefore);

  const opened = (await api.studies.open({ path: archive })) as { id: string };
  const rerun = await api.studies.rerun({ id: opened.id });
  await whenDone(api, await api.studies.start({ id: rerun.id }));
  expect(await api.studies.get({ id: rerun.id })).toMatchObject({ runs: 3, rerun: { outcome: 'matched' } });
});

test('a grading study takes labels or scores, and scores them on the answers that its other rows have', async () => {
  const { api } = startApi({ spawn: spawnBuiltWorker });
  const sets = [
    { name: 'Marks', test: { paths: [saved(markedTable(), 'marks.csv')] } },
    {
      name: 'Scores',
      answers: { paths: [saved(markedTable(['5', '3', '0']), 'scores.csv')] },
      predict: 'score' as const,
    },
  ];
  const arms = [arm('word-overlap', { marks: 2 })];
  const { id } = await api.studies.create({ draft: { name: 'Test', kind: 'grading', sets, seeds: [1, 2], arms } });
  await whenDone(api, await api.studies.start({ id }));
  const folds = await api.studies.folds({ id });
  const [marks, scores] = await Promise.all(
    ['marks-split.csv', 'scores-split.csv'].map(async (name) => parseCsv([await entryOf(folds, name)])),
  );
  const offByHalf = saved(scores.map((line) => ({ id: line.id, predicted: `${Number(line.label) + 0.5}` })));
  const add = (predictionOf: (line: Line) => Line, seed?: number) => {
    const paths = [
      offByHalf,
      saved(
        marks.map((line) => ({ id: line.id, ...predictionOf(line) })),
        'marks.csv',
      ),
    ];
    return api.studies.addOutside({ id, arm: { label: 'Mine', predictions: [{ paths, seed }] } });
  };
  const logits = { predicted: 'correct', chance_correct: '2', chance_partial: '-1', chance_incorrect: '0' };
  await expect(add(() => ({ predicted: '2' }))).rejects.toThrow(
    'Line 2 of marks.csv predicts "2". Write one of "correct"',
  );
  await expect(add(() => logits)).rejects.toThrow('softmax');
  await expect(add(({ label }) => ({ predicted: label }), 1)).rejects.toThrow('its own seeds (1, 2)');
  await add(({ label }) => ({ predicted: label.toUpperCase() }));

  const results = parseCsv([await api.studies.table({ id, of: 'arms', format: 'csv' })]).slice(2);
  expect(results.map((row) => [row.test_mean, row.validation_mean, row.runs])).toEqual([
    ['1', '', '2'],
    ['0.5', '0.5', '2'],
  ]);
  const compared = await lastOf(await api.studies.compare({ id, among: 'arms', baseline: 0 }));
  expect(compared).toMatchObject({ comparison: { rows: [{ set: 'Marks' }, { set: 'Scores' }] } });
});
