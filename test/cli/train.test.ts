import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { runCommand, startCommand } from '../support/command';
import { parsePredictions } from '../support/logs';
import { dataPath, hasData } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';

const fixture = (name: string) => `test/fixtures/logs/${name}.csv`;
const quickly = ['--model', 'bidkt', '--set', 'epochs=2'];

test('train cross-validates, prints one object, writes its predictions and leaves the workspace alone', async () => {
  const folder = temporaryFolder();
  const [log, predictions, home] = ['log.csv.gz', 'predictions.csv', 'home'].map((name) => join(folder, name));
  writeFileSync(log, gzipSync(readFileSync(fixture('ids-that-look-like-numbers'))));
  const args = [
    'train',
    log,
    ...quickly,
    '--set',
    'mask-rate=0.5',
    '--seed',
    '7',
    '--json',
    '--predictions',
    predictions,
  ];
  const { stdout, code } = await runCommand(args, { TRACEMARK_HOME: home });

  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    auc: expect.any(Number),
    predictions: 10,
    device: 'cpu',
    protocol: 'strict',
    seed: 7,
    settings: { maskRate: 0.5 },
  });
  const csv = readFileSync(predictions, 'utf8');
  expect(csv).toMatch(/^student,step,skill,correct,predicted,fold,item\n/);
  expect(parsePredictions(csv).filter(({ student }) => student === '007')).toMatchObject([
    { step: 0, skill: '1.1', correct: 0 },
    { step: 1, skill: '1.10', correct: 1 },
  ]);
  expect(existsSync(home)).toBe(false);
});

test('train --test uses that split, names its protocol, and --save stores the run', async () => {
  const env = { TRACEMARK_HOME: temporaryFolder() };
  const { stdout, stderr } = await runCommand(
    ['train', fixture('out-of-order'), '--test', fixture('unseen-skill'), ...quickly, '--save', 'mine'],
    env,
  );
  expect(stdout).toMatch(/^bidkt, strict protocol, the given training and test students/);
  expect(stderr).toMatch(/2 responses on an unknown skill.*"percentages"/);
  expect((await runCommand(['runs'], env)).stdout).toContain(',mine,out-of-order.csv,bidkt,strict,1,');
});

test.runIf(hasData())("train takes the protocol from Ghosh's and Gervet's files, and scores every row", async () => {
  const run = async (...args: string[]) =>
    JSON.parse((await runCommand(['train', ...args, '--set', 'epochs=1', '--set', 'maxLength=24', '--json'])).stdout);
  const [ghosh, gervet] = ['ghosh/assist2009', 'gervet/statics'].map(
    (set) => (file: string) => dataPath('tracing', set, file),
  );
  expect(
    await run(ghosh('fold3.csv.gz'), '--valid', ghosh('fold2.csv.gz'), '--test', ghosh('fold1.csv.gz')),
  ).toMatchObject({ protocol: 'ghosh', predictions: 60_915 });
  expect(await run(gervet('train.tsv.gz'), '--test', gervet('test.tsv.gz'))).toMatchObject({
    protocol: 'gervet',
    predictions: 33_600,
    notes: expect.arrayContaining([expect.stringMatching(/subjects are items/)]),
  });
});

test.each([
  [[fixture('one-class')], /Every response in this log is wrong/],
  [[fixture('out-of-order')], /2 students, too few for 5 folds/],
  [[fixture('out-of-order'), '--set', 'heads=3'], /heads cannot be 3/],
  [[fixture('out-of-order'), '--set', 'heads'], /key=value/],
  [[fixture('out-of-order'), '--valid', fixture('bom-header')], /--valid needs --test/],
  [[fixture('out-of-order'), '--folds', '2', '--predictions', 'no/such/folder.csv'], /There is no folder no.such/],
])('train %j is refused before it starts', async (args, message) => {
  const { stdout, stderr, code } = await runCommand(['train', ...args]);
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(message);
  expect(stderr).not.toMatch(/Training bidkt|\n\s+at /);
});

test.skipIf(process.platform === 'win32')('an interrupt cancels training and leaves a checkpoint', async () => {
  const folder = temporaryFolder();
  const endless = ['--set', 'epochs=10000', '--set', 'patience=10000', '--checkpoints', folder];
  const { child, exited, stderr } = startCommand(['train', fixture('one-interaction-students'), ...endless]);
  child.stderr.on('data', (chunk) => String(chunk).includes('starting') && !child.killed && child.kill('SIGINT'));
  expect(await exited).toBe(1);
  expect(await stderr).toContain('Cancelled');
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/\.safetensors$/)]);
});

test('demo marks, exports, trains and writes a report, and leaves the workspace alone', async () => {
  const folder = temporaryFolder();
  const report = join(folder, 'report.html');
  const { stdout, code } = await runCommand(['demo', '--out', report, '--set', 'epochs=10'], {
    TRACEMARK_HOME: join(folder, 'home'),
    TRACEMARK_MODELS: '',
  });
  expect(code).toBe(0);
  expect(readdirSync(folder)).toEqual(['report.html']);
  expect(readFileSync(report, 'utf8')).toMatch(
    /Word-overlap baseline.*<td>Sample student 28<\/td>.*Go back to 4 Forces.*won a cross-validation/s,
  );
  const [, auc] = /^1 +(0\.\d+)/m.exec(stdout)!;
  expect(Number(auc)).toBeGreaterThan(0.55);
  expect(readFileSync(report, 'utf8')).toMatch(new RegExp(`<td>${auc}</td>.*<polyline points="34.0,`, 's'));
});

test('devices says what works and why the rest does not', async () => {
  expect((await runCommand(['devices'])).stdout).toMatch(
    /^cpu +works .*\ngpu +unavailable +\S.*\ncuda +unavailable +\S/,
  );
});

test('a file is refused as the folder for checkpoints', async () => {
  const log = fixture('ids-that-look-like-numbers');
  const { code, stderr } = await runCommand(['train', log, ...quickly, '--checkpoints', log]);
  expect(code).toBe(1);
  expect(stderr).toContain('is a file. Give --checkpoints a folder.');
});

test("train keeps the folds of pyKT's files when the test file is named apart", async () => {
  const [folds, tested] = ['train_valid', 'test'].map((stem) => `test/fixtures/pykt/${stem}.csv.gz`);
  const { stdout } = await runCommand(['train', folds, '--test', tested, '--model', 'pfa', '--fold', '2']);
  expect(stdout).toMatch(/^pfa, pykt protocol, the given test students, with each of 5 given folds/);
});

test('train --from goes on from a saved run, and --test-from splits by time', async () => {
  const folder = temporaryFolder();
  const env = { TRACEMARK_HOME: join(folder, 'home') };
  const [march, april] = [31, 61].map((days) => {
    const rows = Array.from({ length: 10 * days }, (_, row) => {
      const day = new Date(Date.UTC(2026, 2, 1 + Math.floor(row / 10))).toISOString().slice(0, 10);
      return `s${row % 10},k${row % 3},${day},${Number(row % 7 > row % 3)}`;
    });
    writeFileSync(join(folder, `${days}.csv`), ['student,skill,time,correct', ...rows].join('\n'));
    return join(folder, `${days}.csv`);
  });
  await runCommand(['train', march, '--model', 'pfa', '--fold', '2', '--save', 'March'], env);
  const { stdout } = await runCommand(['train', april, '--from', 'March', '--test-from', '2026-04-21', '--json'], env);
  expect(JSON.parse(stdout)).toMatchObject({
    model: 'pfa',
    origin: 'fold 2 of "March"',
    protocol: 'time',
    testFrom: '2026-04-21',
    predictions: 100,
  });
});
