import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { importFile, jobWhen, spawnBuiltWorker, startApi, whenDone } from '../support/api';
import { runCommand } from '../support/command';
import { failingCudaFolder } from '../support/failing-cuda';
import { temporaryFolder } from '../support/temporary-folder';

// A fold is two steps, so the device fails in the second fold.
const settings = { epochs: 2, patience: 2, maxLength: 4, width: 4, layers: 1 };

function logFile() {
  const path = join(temporaryFolder(), 'log.csv');
  const rows = Array.from({ length: 40 }, (_, row) => `s${row >> 2},k${row % 3},${Number(row % 7 < 4)}`);
  writeFileSync(path, ['student,skill,correct', ...rows].join('\n'));
  return path;
}

test('a command whose device runs out of memory says how to go on, and keeps its checkpoints', async () => {
  const train = [
    'train',
    logFile(),
    '--json',
    ...Object.entries(settings).flatMap((entry) => ['--set', entry.join('=')]),
  ];
  const env = { TRACEMARK_CUDA: failingCudaFolder(temporaryFolder(), 3) };
  const failed = await runCommand([...train, '--device', 'cuda'], env);
  const [, folder] =
    /cuda device failed \(OOM when allocating tensor\)\. .* --device cpu --checkpoints "(.+)"/.exec(failed.stderr) ??
    [];
  expect([failed.code, readdirSync(folder).length]).toEqual([1, 1]);
  onTestFinished(() => rmSync(folder, { recursive: true }));

  const resumed = await runCommand([...train, '--device', 'cpu', '--checkpoints', folder], env);
  expect(JSON.parse(resumed.stdout)).toMatchObject({ device: 'cpu', predictions: 40 });
});

test('a job trains on the chosen device, from the chosen folder, and goes on with the CPU when that fails', async () => {
  const { api } = startApi({ spawn: spawnBuiltWorker });
  await expect(api.devices.choose({ cudaFolder: 'cuda' })).rejects.toThrow(/whole path/);
  await api.devices.choose({ device: 'cuda', cudaFolder: failingCudaFolder(temporaryFolder(), 3) });
  const dataset = await importFile(api, logFile());
  const job = await api.training.start({ datasetId: dataset.id, request: { model: 'bidkt', settings } });
  const failed = await jobWhen(api, job, ({ state }) => state === 'failed');
  expect(failed.error).toBe('The cuda device failed (OOM when allocating tensor).');

  await api.jobs.resume({ id: job.id, device: 'cpu' });
  const { runId } = await whenDone(api, job);
  expect((await api.runs.get({ id: runId! })).result).toMatchObject({ device: 'cpu', predictions: 40 });
});

test('a device that is not there is refused with what it lacks', async () => {
  const folder = temporaryFolder();
  const { code, stderr } = await runCommand(['train', logFile(), '--device', 'cuda'], { TRACEMARK_CUDA: folder });
  expect(code).toBe(1);
  expect(stderr).toContain(`The cuda device cannot be used. @tensorflow/tfjs-node-gpu is not installed in ${folder}.`);
});
