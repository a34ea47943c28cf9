import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import type { Api, Differences, StudyDraft } from '../../../src/api/types';
import { studiesIn } from '../../../src/features/studies/store';
import { decodeModel } from '../../../src/tracing/trained-model';
import { arm, studyOnDisk } from '../../studies/support';
import { importFile, jobWhen, lastOf, spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { runCommand } from '../../support/command';
import { addAnswers, addBook, fileWith } from '../../support/grading-steps';
import { temporaryFolder } from '../../support/temporary-folder';
import { tinyBertFolder } from '../../support/tiny-bert';

const common = { name: 'Test', vary: { mode: 'grid', settings: {} }, seeds: [1] } satisfies Partial<StudyDraft>;

async function withLog(arms: StudyDraft['arms']) {
  const started = startApi({ spawn: spawnBuiltWorker });
  const { id } = await importFile(started.api, join(studyOnDisk().folder, 'class.csv'));
  const draft: StudyDraft = {
    ...common,
    kind: 'tracing',
    sets: [{ name: 'Class', log: { id } }],
    foldCount: 5,
    folds: [1, 2],
    arms,
  };
  return { ...started, draft, datasetId: id };
}

async function finished(api: Api, draft: StudyDraft) {
  const { id } = await api.studies.create({ draft });
  await whenDone(api, await api.studies.start({ id }));
  return api.studies.get({ id });
}

async function differences(api: Api, id: string) {
  const last = await lastOf(await api.studies.compare({ id, among: 'arms', baseline: 0 }));
  return (last as Differences).comparison;
}

const entriesOf = async (zip: Blob) => unzipSync(new Uint8Array(await zip.arrayBuffer()));

test('a study gives what single runs do, reuses finished runs, and outlives its data set', async () => {
  const { api, draft, datasetId, workspaceFolder } = await withLog([arm('bkt'), arm('logistic')]);
  expect(await api.studies.plan({ draft })).toMatchObject({
    runs: 4,
    reused: 0,
    logs: [{ protocol: 'strict', folds: [1, 2] }],
  });
  const { id, tables, runStates } = await finished(api, draft);
  const { runId } = await whenDone(
    api,
    await api.training.start({ datasetId, request: { model: 'logistic', folds: [1, 2] } }),
  );
  const single = await api.runs.get({ id: runId! });
  expect(tables.arms.data[2].slice(0, 5)).toEqual([
    'logistic',
    'Class',
    'strict protocol',
    single.auc,
    single.aucSpread,
  ]);
  expect((await api.runs.parameters({ id: single.id, fold: 2 }))!.rows).toHaveLength(3);
  expect(
    (await api.mastery.learningCurve({ runId: single.id, fold: 1, datasetId, skill: 'Adding' })).points,
  ).toHaveLength(8);
  expect((await differences(api, id)).rows[0].difference).toBeCloseTo(single.auc! - Number(tables.arms.data[1][3]), 12);

  await expect(api.studies.onnx({ id, key: runStates[0].key })).rejects.toThrow(/bkt is not a network/);
  const exported = new Uint8Array(await (await api.studies.exportModel({ id, key: runStates[0].key })).arrayBuffer());
  expect(decodeModel(exported)).toMatchObject({ model: 'bkt', trainedOn: [], validatedOn: [] });

  const wider = { ...draft, folds: [1, 2, 3] };
  expect(await api.studies.plan({ draft: wider })).toMatchObject({ runs: 6, reused: 4 });
  expect((await finished(api, wider)).runStates.slice(0, 4)).toEqual(runStates);

  const file = fileWith('saved.json', await api.studies.file({ id }));
  await api.datasets.delete({ id: datasetId });
  const rerun = await runCommand(['study', file], { TRACEMARK_HOME: workspaceFolder });
  expect(rerun.stderr).toContain('The file records 4 runs, and each gave the same score here.');
  expect(rerun.stdout).toContain(await api.studies.table({ id, of: 'arms', format: 'md' }));

  const names = async () =>
    strFromU8((await entriesOf(await api.studies.predictions({ id })))['predictions-4.csv']).match(/^[a-z]+-/gm);
  expect(await names()).toEqual(Array(240).fill('pupil-'));
  await api.preferences.set({ hideNames: true });
  expect(await names()).toEqual(Array(240).fill('hidden-'));
});

test('a study travels with its data and runs, and a file alone needs its data', async () => {
  const { api, draft } = await withLog([arm('bkt')]);
  const study = await finished(api, draft);
  const other = startApi({ spawn: spawnBuiltWorker });
  const file = fileWith('saved.json', await api.studies.file({ id: study.id }));
  expect(await other.api.studies.open({ path: file })).toEqual({
    missingData: expect.stringMatching(/The data of "Class" \(hash \w+\) is not here/),
  });

  const entries = await entriesOf(await api.studies.archive({ id: study.id }));
  const path = join(temporaryFolder(), 'study.zip');
  writeFileSync(
    path,
    zipSync(Object.fromEntries(Object.entries(entries).filter(([name]) => !name.endsWith('correct.u8')))),
  );
  await expect(other.api.studies.open({ path })).rejects.toThrow(/is not here/);
  expect(await other.api.studies.list()).toEqual([]);

  writeFileSync(path, zipSync({ ...entries, '../stray.txt': strToU8('x') }));
  const { id } = await other.api.studies.open({ path });
  expect(await other.api.studies.get({ id })).toMatchObject({ finished: 2, tables: study.tables });
  expect(existsSync(join(other.services.workspace.temporaryFolder(), 'stray.txt'))).toBe(false);
  expect(await other.api.studies.open({ path: file })).toMatchObject({ name: 'Test', runs: 2 });
});

test('a run that fails stops no other, and a study can be paused and cancelled', async () => {
  const endless = arm('bkt-plus', { epochs: 10_000, patience: 10_000, levels: 21 });
  const { api, draft, services } = await withLog([endless, arm('bkt')]);
  const { id } = await api.studies.create({ draft: { ...draft, folds: [1] } });
  const job = await api.studies.start({ id });
  const folder = studiesIn(services.workspace).folderOf(id);
  const [slow] = (await api.studies.get({ id })).runStates;
  await expect
    .poll(() => existsSync(join(folder, 'checkpoints', slow.key, 'training.safetensors')), { timeout: 60_000 })
    .toBe(true);
  await expect(api.studies.delete({ id })).rejects.toThrow(/is using this study/);
  await api.studies.pause({ id });
  expect(await api.jobs.list()).toMatchObject([{ id: job.id, state: 'cancelled' }]);

  writeFileSync(join(folder, 'checkpoints', slow.key, 'training.safetensors'), 'damaged');
  const failed = await jobWhen(api, await api.studies.start({ id }), ({ state }) => state === 'failed');
  expect(failed).toMatchObject({ id: job.id, error: '1 of 2 runs failed.' });
  expect((await api.studies.get({ id })).runStates).toMatchObject([
    { failure: expect.stringContaining('damaged'), seconds: null },
    { failure: null },
  ]);

  await api.studies.cancel({ id });
  expect([await api.jobs.list(), readdirSync(folder).includes('checkpoints')]).toEqual([[], false]);
  expect((await api.studies.get({ id })).finished).toBe(1);
  await api.studies.delete({ id });
  expect(existsSync(folder)).toBe(false);
});

test('a grading study adapts, fine-tunes and compares by question', async () => {
  const { api } = startApi({ spawn: spawnBuiltWorker });
  const answers = await addAnswers(api);
  const book = await addBook(api);
  const base = tinyBertFolder();
  const quick = {
    'adapt.steps': 2,
    'adapt.headSteps': 1,
    'adapt.maxLength': 16,
    'fineTune.epochs': 30,
    'fineTune.learningRate': 0.01,
  };
  const domain = { answers: { id: answers.id }, leaveOut: [] };
  const { id, tables, adaptation, notes } = await finished(api, {
    ...common,
    kind: 'grading',
    sets: [
      { name: 'Seen', seen: true, textbook: { id: book.id }, ...domain },
      { name: 'Unseen', seen: false, ...domain },
    ],
    arms: [arm(base, quick, 'Plain'), arm(base, { ...quick, textbooks: true, pairs: 'seen' }, 'Both')],
  });
  expect(tables.arms.header.map(({ aside }) => aside)).toEqual([undefined, '(seen domain)', '(unseen domain)']);
  expect(Number(tables.arms.rows[0][1].text)).toBeGreaterThan(0.6);
  expect(adaptation?.data).toEqual([
    ['run', 'sentence_accuracy_before', 'sentence_accuracy_after', 'word_loss_before', 'word_loss_after'],
    ['Both, seed 1', ...Array(4).fill(expect.any(Number))],
  ]);
  expect(await api.studies.table({ id, of: 'adaptation', format: 'csv' })).toMatch(/word_loss_after\s+"Both, seed 1",/);
  expect(notes).toContainEqual(expect.stringMatching(/Next sentences were hardly learnt/));
  expect(await differences(api, id)).toMatchObject({
    unit: 'question',
    measure: 'Macro-F1',
    rows: [{ set: 'Seen' }, { set: 'Unseen' }],
  });
  const files = await entriesOf(await api.studies.predictions({ id }));
  expect(strFromU8(files['predictions-1.csv'])).toMatch(/^question,answer,mark,suggestion,/);
  expect(strFromU8(files['predictions-3.csv'])).not.toBe(strFromU8(files['predictions-1.csv']));
});
