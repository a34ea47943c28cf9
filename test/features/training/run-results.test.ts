import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { extract } from 'tar';
import { expect, test } from 'vitest';
import type { Api, RunRequest } from '../../../src/api/types';
import { studiesIn } from '../../../src/features/studies/store';
import { runsIn } from '../../../src/features/training/store';
import { FURTHER_SCORES } from '../../../src/statistics/further-scores';
import { arm } from '../../studies/support';
import { importFile, lastOf, spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { runCommand } from '../../support/command';
import { fileWith } from '../../support/grading-steps';
import { COPIED_SKILL, logWithCopies, meanAucOverFolds, predictionsIn } from '../../support/predictions';
import { temporaryFolder } from '../../support/temporary-folder';

const AS_GIVEN = { model: 'logistic', protocol: 'ghosh', folds: [2, 4, 5] } satisfies RunRequest;

async function withCopies() {
  const started = startApi({ spawn: spawnBuiltWorker });
  const { id: datasetId } = await importFile(started.api, fileWith('copies.csv', logWithCopies()));
  return { ...started, datasetId };
}

async function trained(api: Api, datasetId: string, request: RunRequest) {
  const { runId } = await whenDone(api, await api.training.start({ datasetId, request }));
  return api.runs.get({ id: runId! });
}

async function studied(api: Api, datasetId: string) {
  const sets = [{ name: 'Class', log: { id: datasetId }, protocol: 'ghosh' as const }];
  const draft = {
    name: 'Test',
    kind: 'tracing' as const,
    sets,
    folds: AS_GIVEN.folds,
    arms: [arm('logistic'), arm('bkt')],
  };
  const { id } = await api.studies.create({ draft });
  await whenDone(api, await api.studies.start({ id }));
  return id;
}

const savedBy = async (api: Api, id: string) => (await api.runs.predictions({ id })).text();

async function studyFiles(api: Api, id: string) {
  const entries = unzipSync(new Uint8Array(await (await api.studies.predictions({ id })).arrayBuffer()));
  return Object.fromEntries(Object.entries(entries).map(([name, bytes]) => [name, strFromU8(bytes)]));
}

const originals = (csv: string) => predictionsIn(csv).filter(({ skill }) => skill !== COPIED_SKILL);

const asFirstReleased = (csv: string) =>
  `${Papa.unparse(
    Papa.parse<string[]>(csv.trim()).data.map((cells) => cells.slice(0, 5)),
    { newline: '\n' },
  )}\n`;

const without = (json: string, ...keys: string[]) =>
  JSON.parse(json, (key, value) => (keys.includes(key) ? undefined : value));

test("a run's AUC, with copies and without, can be worked out from its saved predictions", async () => {
  const { api, datasetId } = await withCopies();
  const { id, result } = await trained(api, datasetId, AS_GIVEN);
  const csv = await savedBy(api, id);
  expect(csv).toMatch(/^student,step,skill,correct,predicted,fold,item\n.*,2,"'=Q0, part a"\n/);
  expect(meanAucOverFolds(predictionsIn(csv))).toBeCloseTo(result.auc!, 12);
  expect(meanAucOverFolds(originals(csv))).toBeCloseTo(result.withoutCopies!.auc!, 12);
  expect(result.notes[0]).toMatch(/^Of the 384 rows scored, 96 are copies/);
  expect((await api.runs.list())[0].withoutCopies).toEqual(result.withoutCopies);

  const strict = await trained(api, datasetId, { ...AS_GIVEN, protocol: 'strict' });
  expect(strict.result).toMatchObject({ withoutCopies: null, predictions: 288 });
  expect(meanAucOverFolds(predictionsIn(await savedBy(api, strict.id)))).toBeCloseTo(strict.auc!, 12);
});

test("so can the command's", async () => {
  const out = join(temporaryFolder(), 'out.csv');
  const log = fileWith('copies.csv', logWithCopies());
  const { stdout } = await runCommand([
    'train',
    log,
    '--model',
    'logistic',
    '--protocol',
    'ghosh',
    '--predictions',
    out,
  ]);
  const csv = readFileSync(out, 'utf8');
  const aucs = [predictionsIn(csv), originals(csv)].map((rows) => meanAucOverFolds(rows).toFixed(4));
  expect(stdout).toMatch(/Fold +AUC +AUC without copies/);
  expect(stdout).toMatch(new RegExp(`Mean +${aucs.join(' +')}`));
});

test("and a study's, whose every export gives the figure without copies", async () => {
  const { api, datasetId } = await withCopies();
  const id = await studied(api, datasetId);
  const files = await studyFiles(api, id);
  const index = Papa.parse<{ file: string; model: string }>(files['index.csv'].trim(), { header: true }).data;
  const own = index.filter(({ model }) => model === 'logistic').map(({ file }) => files[file]);
  const withThem = meanAucOverFolds(own.flatMap(predictionsIn));
  const withoutThem = meanAucOverFolds(own.flatMap(originals));

  const csv = await api.studies.table({ id, of: 'arms', format: 'csv' });
  const [logistic, bkt] = Papa.parse<Record<string, number>>(csv, { header: true, dynamicTyping: true }).data;
  expect(logistic).toMatchObject({
    test_mean: expect.closeTo(withThem, 12),
    test_without_copies_mean: expect.closeTo(withoutThem, 12),
    share_of_copies: 0.25,
  });
  for (const of of ['arms', 'configurations'] as const) {
    for (const format of ['tex', 'md'] as const) {
      expect(await api.studies.table({ id, of, format })).toMatch(
        new RegExp(`without copies.*logistic[^\\n]*${withThem.toFixed(4)}[^\\n]*${withoutThem.toFixed(4)}`, 's'),
      );
    }
  }
  expect((await api.studies.figure({ id, settings: [], scores: 'test' })).svg).toContain('Without copies: Class');
  const last = await lastOf(await api.studies.compare({ id, among: 'arms', baseline: 0 }));
  expect(last).toMatchObject({
    comparison: { rows: [{ withoutCopies: expect.closeTo(bkt.test_without_copies_mean - withoutThem, 12) }] },
    files: { tex: expect.stringContaining('Difference without copies') },
  });
  expect(Object.keys(JSON.parse(await api.studies.file({ id })).resultsWithoutCopies)).toHaveLength(6);
});

test('a run that was stored without folds, items and copies gives what a new one does', async () => {
  const { api, services, datasetId } = await withCopies();
  const runs = runsIn(services.workspace);
  const { id, result } = await trained(api, datasetId, AS_GIVEN);
  const csv = await savedBy(api, id);
  writeFileSync(runs.predictionsFile(id), asFirstReleased(csv));
  runs.replaceResult(id, {
    ...without(JSON.stringify(result), 'withoutCopies', ...FURTHER_SCORES),
    notes: result.notes.slice(1),
  });
  expect((await api.runs.get({ id })).result).toEqual(result);
  expect(await savedBy(api, id)).toBe(csv);
  await api.datasets.delete({ id: datasetId });
  expect(predictionsIn(await savedBy(api, id))).toEqual(predictionsIn(csv).map((row) => ({ ...row, item: '' })));
});

test('and so does such a study', async () => {
  const { api, services, datasetId } = await withCopies();
  const id = await studied(api, datasetId);
  const exported = async () => [(await api.studies.get({ id })).tables, await studyFiles(api, id)];
  const before = await exported();
  const folder = studiesIn(services.workspace).folderOf(id);
  const strip = (file: string, ...keys: string[]) =>
    writeFileSync(file, JSON.stringify(without(readFileSync(file, 'utf8'), ...keys)));
  strip(join(folder, 'study.json'), 'asPublished', 'import');
  for (const key of readdirSync(join(folder, 'runs'))) {
    strip(join(folder, 'runs', key, 'result.json'), 'copies', 'testWithoutCopies', ...FURTHER_SCORES);
    const file = join(folder, 'runs', key, 'predictions-0.csv.gz');
    writeFileSync(file, gzipSync(asFirstReleased(gunzipSync(readFileSync(file)).toString())));
  }
  expect(await exported()).toEqual(before);
});

test("the release's own run and study export predictions that give their AUC, and its model knows its students", async () => {
  const workspaceFolder = temporaryFolder();
  await extract({ file: 'test/fixtures/format-1/database-5.tracemark', cwd: workspaceFolder });
  const { api } = startApi({ workspaceFolder, spawn: spawnBuiltWorker });
  const [{ id, auc, datasetId }] = await api.runs.list();
  expect(meanAucOverFolds(predictionsIn(await savedBy(api, id)))).toBeCloseTo(auc!, 12);
  const [study] = await api.studies.list();
  const files = await studyFiles(api, study.id);
  expect(meanAucOverFolds([1, 2].flatMap((run) => predictionsIn(files[`predictions-${run}.csv`])))).toBeCloseTo(
    Number((await api.studies.get({ id: study.id })).tables.arms.data[1][3]),
    12,
  );

  const log = readFileSync('test/fixtures/format-1/log.csv', 'utf8');
  const flipped = log.replace(/,([01])$/gm, (_, correct) => `,${1 - correct}`);
  const other = await importFile(api, fileWith('other.csv', flipped));
  const trainedOn = async (datasetId: string) =>
    (await api.mastery.students({ runId: id, fold: 2, datasetId, role: 'trained' })).total;
  expect([await trainedOn(datasetId!), await trainedOn(other.id)]).toEqual([12, 0]);
});

test('runs get names that tell them apart, even when they are started together', async () => {
  const { api, datasetId } = await withCopies();
  await api.datasets.rename({ id: datasetId, name: 'Year 7' });
  const start = async (changes: object) =>
    (await api.training.start({ datasetId, request: { model: 'bkt', folds: [1], ...changes } })).name;
  expect(await start({})).toBe('BKT on Year 7');
  expect(await start({ settings: { epochs: 2 }, seed: 3 })).toBe('BKT on Year 7 (epochs=2, seed=3)');
  expect(await start({ protocol: 'ghosh', folds: [1, 2] })).toBe('BKT on Year 7 (protocol=ghosh, folds=1 2)');
  const together = await Promise.all([start({ foldCount: 3 }), start({ foldCount: 4 })]);
  expect(together.sort()).toEqual(['BKT on Year 7 (2)', 'BKT on Year 7 (3)']);
});

test('and so do those that the command saves', async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const args = ['train', fileWith('log.csv', logWithCopies()), '--model', 'bkt', '--fold', '1', '--save'];
  expect((await runCommand(args, env)).stderr).toContain('as "bkt on log.csv" ');
  expect((await runCommand([...args, '--seed', '2'], env)).stderr).toContain('as "bkt on log.csv (seed=2)" ');
});
