// A reviewer has the study file and the raw files, and nothing of the researcher's workspace.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import type { Api, ImportOptions } from '../../../src/api/types';
import { studiesIn } from '../../../src/features/studies/store';
import { markedTable } from '../../e2e/support/course';
import { classLog } from '../../e2e/support/files';
import { arm } from '../../studies/support';
import { spawnBuiltWorker, startApi, whenDone } from '../../support/api';
import { runCommand } from '../../support/command';
import { fileWith } from '../../support/grading-steps';
import { temporaryFolder } from '../../support/temporary-folder';
import { tinyBertFolder } from '../../support/tiny-bert';
import { folderWith, workbook } from '../../tracing/import/helpers';

const [HEADER, ...ROWS] = classLog(['Counting', 'Adding', 'Дроби']).split('\r\n');
const table = (rows: string[], header = HEADER) => [header, ...rows].join('\n');
const FIRST = table(ROWS.slice(0, 610));
const SECOND = table(ROWS.slice(610));

const newApi = () => startApi({ spawn: spawnBuiltWorker }).api;

async function imported(api: Api, paths: string[], options: ImportOptions = {}) {
  const { id } = await api.imports.start({ paths, options });
  return (await api.imports.store({ id, name: 'Class' })).id;
}

async function created(api: Api, ...datasets: string[]) {
  const sets = datasets.map((id, index) => ({ name: `Class ${index + 1}`, log: { id } }));
  return (await api.studies.create({ draft: { name: 'Test', kind: 'tracing', sets, folds: [1], arms: [arm('bkt')] } }))
    .id;
}

async function finish(api: Api, id: string) {
  await whenDone(api, await api.studies.start({ id }));
  return api.studies.get({ id });
}

async function published(api: Api, ...datasets: string[]) {
  const { id } = await finish(api, await created(api, ...datasets));
  return fileWith('study.json', await api.studies.file({ id }));
}

async function expectRerun(file: string, ...data: string[]) {
  const args = ['study', file, '--out', temporaryFolder(), ...(data.length > 0 ? ['--data', ...data] : [])];
  expect(await runCommand(args, { TRACEMARK_HOME: temporaryFolder() })).toMatchObject({
    code: 0,
    stderr: expect.stringMatching(/0 already finished.*each gave the same score here\./s),
  });
}

function edited(file: string, edit: (study: { sets: { log: { import?: object } }[]; results: object }) => unknown) {
  const study = JSON.parse(readFileSync(file, 'utf8'));
  edit(study);
  return fileWith('edited.json', JSON.stringify(study));
}

const cells = (rows: string[]) => rows.map((row) => row.split(','));
const dated = ROWS.map((row, index) => `${row},0${(index % 9) + 1}/0${(index % 7) + 1}/2024`);

test.each<[string, string, string | Uint8Array, ImportOptions]>([
  ['columns', 'log.csv', table(ROWS, 'a,b,c'), { columns: { student: 0, skill: 1, correct: 2, item: null } }],
  ['pass mark', 'log.csv', table(ROWS.map((row) => row.replace(/1$/, '7').replace(/0$/, '4'))), { passMark: 5 }],
  ['encoding', 'log.csv', iconv.encode(table(ROWS), 'koi8-r'), { encoding: 'koi8-r' }],
  ['date order', 'log.csv', table(dated, `${HEADER},time`), { dateOrder: 'month-first' }],
  [
    'sheet',
    'log.xlsx',
    workbook({ Trial: cells([HEADER, ...ROWS.slice(0, 9)]), Term: cells([HEADER, ...ROWS]) }),
    { sheet: 'Term' },
  ],
])('an import whose %s was corrected reruns from its raw file', async (_, name, content, options) => {
  const api = newApi();
  const path = join(folderWith({ [name]: content }), name);
  await expectRerun(await published(api, await imported(api, [path], options)), path);
});

test('logs of several files have one hash however they are picked, and rerun from their files in any order', async () => {
  const api = newApi();
  const files = {
    'week 2.csv': FIRST,
    'week 10.csv': SECOND,
    'a.csv': table(ROWS.slice(0, 300)),
    'b.csv': table(ROWS.slice(900)),
  };
  const folder = folderWith(files);
  const [early, late, a, b] = Object.keys(files).map((name) => join(folder, name));
  const picks = [await imported(api, [late, early]), await imported(api, [early, late]), await imported(api, [b, a])];
  const file = await published(api, ...picks);
  const { sets } = JSON.parse(readFileSync(file, 'utf8'));
  expect(sets[0].log).toEqual(sets[1].log);
  expect(readFileSync(file, 'utf8')).not.toMatch(/week|pupil/);
  await expectRerun(file, late, b, early, a);
  await expectRerun(file, folder);
});

test('files that were saved again, and a study that lists none, are tried in every order', async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const folder = folderWith({ 'september.csv': FIRST, 'october.csv': SECOND });
  const september = join(folder, 'september.csv');
  const october = join(folder, 'october.csv');
  await runCommand(['train', september, october, '--model', 'bkt', '--fold', '1', '--save'], env);
  const { api } = startApi({ workspaceFolder: env.TRACEMARK_HOME, spawn: spawnBuiltWorker });
  const file = await published(api, (await api.datasets.list())[0].id);
  writeFileSync(october, SECOND.replaceAll('\n', '\r\n'));
  await expectRerun(file, october, september);
  await expectRerun(
    edited(file, ({ sets }) => delete sets[0].log.import),
    october,
    september,
  );
});

test('a split that the command saved with its flags reruns', async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const folder = folderWith({ 'x.csv': table(ROWS.slice(0, 600), 'a,b,c'), 'y.csv': table(ROWS.slice(600), 'a,b,c') });
  const columns = ['student=a', 'skill=b', 'correct=c'].flatMap((column) => ['--column', column]);
  await runCommand(
    ['train', join(folder, 'y.csv'), '--test', join(folder, 'x.csv'), ...columns, '--model', 'bkt', '--save'],
    env,
  );
  const { api } = startApi({ workspaceFolder: env.TRACEMARK_HOME, spawn: spawnBuiltWorker });
  await expectRerun(await published(api, (await api.datasets.list())[0].id), folder);
});

test("a written study's paths keep their order only where it is that of a student's history", async () => {
  const api = newApi();
  const hashOf = async (folder: string, ...names: string[]) => {
    const sets = [{ name: 'Class', log: { paths: names.map((name) => join(folder, name)) } }];
    const { id } = await api.studies.create({ draft: { name: 'Test', kind: 'tracing', sets, arms: [arm('bkt')] } });
    return JSON.parse(await api.studies.file({ id })).sets[0].log.hash;
  };
  const classes = folderWith({
    'a.csv': table(ROWS.slice(0, 600)),
    'b.csv': table(ROWS.slice(600)),
    'all.csv': table(ROWS),
  });
  const whole = await hashOf(classes, 'all.csv');
  expect([await hashOf(classes, 'a.csv', 'b.csv'), await hashOf(classes, 'b.csv', 'a.csv')]).toEqual([whole, whole]);
  expect(
    await hashOf(folderWith({ 'september.csv': FIRST, 'october.csv': SECOND }), 'september.csv', 'october.csv'),
  ).toBe(whole);
});

test('marked answers whose labels were corrected are found in their raw file', async () => {
  const api = newApi();
  const path = fileWith('quiz.csv', markedTable());
  const answers = await api.answerSets.add({
    paths: [path],
    name: 'Quiz',
    options: { labels: { partial: 'incorrect' } },
  });
  expect(answers.counts.partial).toBe(0);
  const sets = [{ name: 'Quiz', answers: { id: answers.id } }];
  const { id } = await api.studies.create({
    draft: { name: 'Test', kind: 'grading', sets, arms: [arm(tinyBertFolder(), {}, 'Plain')] },
  });
  const file = fileWith('study.json', await api.studies.file({ id }));
  expect(await newApi().studies.open({ path: file, data: [path] })).toMatchObject({ runs: 1 });
});

test('the app reruns a study file from raw files, and says whether it matched', async () => {
  const api = newApi();
  const reviewer = newApi();
  const raw = fileWith('log.csv', table(ROWS.map((row) => row.replace(/1$/, '7'))));
  const path = await published(api, await imported(api, [raw], { passMark: 5 }));
  expect(await reviewer.studies.open({ path })).toEqual({
    missingData: expect.stringMatching(/^The data of .* is not here. It was imported from 1 file/),
  });
  expect(await reviewer.studies.open({ path, data: [fileWith('other.csv', FIRST)] })).toEqual({
    missingData: expect.stringMatching(/files given do not hold it/),
  });
  expect(await reviewer.studies.list()).toEqual([]);

  const { id } = await reviewer.studies.open({ path, data: [raw] });
  expect((await reviewer.studies.get({ id })).rerun?.outcome).toBe('unchecked');
  expect((await finish(reviewer, id)).rerun?.outcome).toBe('matched');

  const wrong = edited(path, (study) => (study.results = { 'bkt, Class 1, fold 1, seed 1': [0.37] }));
  expect((await finish(reviewer, (await reviewer.studies.open({ path: wrong })).id)).rerun).toMatchObject({
    outcome: 'differed',
    differences: [expect.stringContaining('0.3700 in the file')],
  });
});

test("a rerun performs the runs that the workspace has finished already, and so notices one's wrong score", async () => {
  const { api, services } = startApi({ spawn: spawnBuiltWorker });
  const { id, runStates, rerun } = await finish(
    api,
    await created(api, await imported(api, [fileWith('log.csv', FIRST)])),
  );
  expect(rerun).toBeNull();
  const record = join(studiesIn(services.workspace).folderOf(id), 'runs', runStates[0].key, 'result.json');
  writeFileSync(record, readFileSync(record, 'utf8').replace(/"test":[\d.]+/, '"test":0.99'));
  expect(await finish(api, (await api.studies.rerun({ id })).id)).toMatchObject({
    name: 'Rerun of Test',
    rerun: { outcome: 'differed' },
  });
});
