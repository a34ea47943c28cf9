import { existsSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { savedJobsIn } from '../../../src/jobs/saved-jobs';
import { endlessRun, fixtureLog, importFile, isAlive, jobWhen, quickRun, startApi, whenDone } from '../../support/api';

async function withSample() {
  const started = startApi();
  return { ...started, datasetId: (await started.api.datasets.addSample()).id };
}

test('the form gets its choices, and a run that cannot work is refused before it is queued', async () => {
  const { api, datasetId } = await withSample();
  const bidkt = (await api.training.models()).find(({ name }) => name === 'bidkt')!;
  expect(bidkt.settings.properties.maskRate).toMatchObject({ title: 'Mask rate', default: 0.15, maximum: 1 });
  expect((await api.training.protocols()).map(({ name }) => name)).toContain('strict');
  expect(await api.training.devices()).toContainEqual(expect.objectContaining({ name: 'cpu', available: true }));
  expect(await api.training.plan({ datasetId, request: { model: 'bidkt', foldCount: 3 } })).toMatchObject({
    protocol: 'strict',
    folds: [1, 2, 3],
  });

  const request = { model: 'bidkt', settings: { heads: 3 } };
  await expect(api.training.start({ datasetId, request })).rejects.toThrow(/^(?!Something).*must divide the width/);
  expect(await api.jobs.list()).toEqual([]);
});

test('a finished run outlasts a restart, and its data set', async () => {
  const { api, services, datasetId, workspaceFolder } = await withSample();
  const job = await whenDone(api, await api.training.start({ datasetId, request: quickRun() }));
  expect(existsSync(savedJobsIn(services.workspace).folderOf(job.id))).toBe(false);
  await services.close();

  const { runs, datasets, jobs } = startApi({ workspaceFolder }).api;
  const id = job.runId!;
  const run = await runs.get({ id });
  expect(run).toMatchObject({ name: 'BiDKT on Sample maths log', datasetId, folds: [2], auc: run.result.auc });
  expect(run.result.curves).toHaveLength(2);
  const lines = (await (await runs.predictions({ id })).text()).trimEnd().split('\n');
  expect(lines[0]).toBe('student,step,skill,correct,predicted,fold,item');
  expect(lines).toHaveLength(run.result.predictions + 1);

  await runs.rename({ id, name: 'First' });
  await datasets.delete({ id: datasetId });
  expect(await runs.list()).toMatchObject([{ id, name: 'First', datasetId: null, datasetName: null }]);
  await runs.delete({ id });
  expect([await runs.list(), await jobs.list()]).toEqual([[], []]);
});

describe('the queue', () => {
  test('trains one run at a time, lets imports pass, and cancels', async () => {
    const { api, datasetId } = await withSample();
    const first = await api.training.start({ datasetId, request: endlessRun });
    const second = await api.training.start({ datasetId, request: endlessRun });
    const third = await api.training.start({ datasetId, request: endlessRun });
    const states = async () => (await api.jobs.list()).map(({ state }) => state).reverse();

    expect((await importFile(api, fixtureLog('out-of-order.csv'))).counts.interactions).toBe(8);
    expect(await states()).toEqual(['running', 'queued', 'queued']);
    await expect(api.datasets.delete({ id: datasetId })).rejects.toThrow('is using this data set');
    await expect(api.jobs.dismiss({ id: first.id })).rejects.toThrow('Cancel it first');
    await expect(api.jobs.resume({ id: first.id })).rejects.toThrow('has not stopped');

    const { pid } = await jobWhen(api, first, ({ pid }) => pid);
    await api.jobs.cancel({ id: second.id });
    await api.jobs.cancel({ id: first.id });
    expect(isAlive(pid!)).toBe(false);
    expect(await states()).toEqual(['cancelled', 'cancelled', 'running']);
    await api.jobs.cancel({ id: third.id });
    await api.jobs.dismiss({ id: first.id });
    expect(await states()).toEqual(['cancelled', 'cancelled']);
  });

  test('marks a killed run as failed, and resumes it to the result of an undisturbed one', async () => {
    const { api, datasetId } = await withSample();
    const request = quickRun(30);
    const job = await api.training.start({ datasetId, request });
    const { pid } = await jobWhen(api, job, ({ curves }) => curves.length > 0);
    process.kill(pid!, 'SIGKILL');

    const failed = await jobWhen(api, job, ({ state }) => state === 'failed');
    expect(failed.error).toMatch(/^The training process (was killed|crashed)/);
    expect(failed.curves[0]).toMatchObject({ fold: 2, epoch: 1 });
    expect(await api.runs.list()).toEqual([]);

    await api.jobs.resume({ id: job.id });
    const jobs = [job, await api.training.start({ datasetId, request })];
    const [resumed, undisturbed] = await Promise.all(
      jobs.map(async (job) => (await api.runs.get({ id: (await whenDone(api, job)).runId! })).result),
    );
    expect(resumed.curves).toEqual(undisturbed.curves);
    expect(resumed.auc).toBe(undisturbed.auc);
  });

  test('leaves its jobs interrupted when it closes', async () => {
    const { api, services, datasetId, workspaceFolder } = await withSample();
    for (const name of ['Running', 'Queued']) await api.training.start({ datasetId, request: endlessRun, name });
    await services.close();
    expect(await startApi({ workspaceFolder }).api.jobs.list()).toMatchObject([
      { name: 'Queued', state: 'interrupted', pid: null },
      { name: 'Running', state: 'interrupted', pid: null },
    ]);
  });
});

test('mastery is traced for any data set, and again after its process dies', async () => {
  const { api, services, datasetId } = await withSample();
  const { runId } = await whenDone(api, await api.training.start({ datasetId, request: quickRun() }));
  const source = { runId: runId!, fold: 2, datasetId };
  const { counts } = await api.datasets.get({ id: datasetId });
  const { result } = await api.runs.get({ id: runId! });

  const found = await api.mastery.students({ ...source, search: 'STUDÉNT 01', offset: 2, limit: 3 });
  expect(found.total).toBe(10);
  expect(found.items.map(({ student }) => student)).toEqual(['Student 012', 'Student 013', 'Student 014']);

  const skills = await api.mastery.skills({ datasetId });
  expect(skills.reduce((sum, { interactions }) => sum + interactions, 0)).toBe(counts.interactions);
  expect(skills.reduce((sum, { correct }) => sum + correct, 0)).toBe(counts.correct);
  const names = skills.slice(0, 2).map(({ skill }) => skill);

  const heatMap = await api.mastery.heatMap({ ...source, role: 'unseen', skills: names, limit: 4 });
  expect(heatMap.total).toBe(result.folds[0].students.test);
  expect(heatMap.rows.map(({ role }) => role)).toEqual(Array(4).fill('unseen'));
  const query = { ...source, student: heatMap.rows[0].index, skills: names };
  const timeline = await api.mastery.timeline(query);
  expect(timeline.skills[0].chances.at(-1)!.chance).toBeCloseTo(heatMap.rows[0].chances[0]!, 4);

  process.kill(services.workers.for('mastery').pid!, 'SIGKILL');
  await expect.poll(() => services.workers.for('mastery').pid, { timeout: 60_000 }).toBeNull();
  expect(await api.mastery.timeline(query)).toEqual(timeline);

  const other = await importFile(api, fixtureLog('out-of-order.csv'));
  expect((await api.mastery.students({ ...source, datasetId: other.id })).items).toEqual([
    { index: 0, student: 's1', role: 'unseen', length: 4 },
    { index: 1, student: 's2', role: 'unseen', length: 4 },
  ]);
  await expect(api.mastery.timeline({ ...query, student: counts.students })).rejects.toThrow('no such student');
  await expect(api.mastery.timeline({ ...query, fold: 1 })).rejects.toThrow('no model for fold 1');
});
