import { execFile, spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { arm, studyOnDisk } from '../studies/support';
import { spawnBuiltWorker, startApi } from '../support/api';
import { runCommand } from '../support/command';
import { available } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';

test('study writes its tables and figures, runs nothing twice, and finds moved data by its hash', async () => {
  const { folder, file, results, env } = studyOnDisk({
    arms: [arm('bkt-plus', { epochs: 2 })],
    vary: { mode: 'grid', settings: { levels: [1, 3] } },
  });
  expect((await runCommand(['study', file, '--dry-run'], env)).stdout).toMatch(
    /^Test: 4 runs, 0 already finished; roughly/,
  );
  expect(existsSync(results)).toBe(false);
  const first = await runCommand(['study', file], env);
  expect(first.code).toBe(0);
  expect(readdirSync(results)).toEqual(
    expect.arrayContaining(['results.tex', 'settings.csv', 'differences.md', 'levels.svg', 'study.zip']),
  );

  renameSync(join(folder, 'class.csv'), join(folder, 'moved.csv'));
  const rerun = join(folder, 'copy.json');
  copyFileSync(join(results, 'rerun.json'), rerun);
  const again = await runCommand(['study', rerun, '--out', results], env);
  expect([again.stdout, again.stderr]).toEqual([first.stdout, expect.stringContaining('4 runs, 4 already finished.')]);
  expect(await runCommand(['study', rerun, '--dry-run'], env)).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/is not here.*--data/),
  });
  expect((await runCommand(['study', rerun, '--dry-run', '--data', join(folder, 'moved.csv')], env)).code).toBe(0);
  // In one folder, so that the rerun must not take the runs that the archive left there for its own.
  const elsewhere = temporaryFolder();
  const exported = (...flags: string[]) =>
    runCommand(['study', join(results, 'study.zip'), '--out', elsewhere, ...flags], env);
  expect((await exported()).stderr).toContain('4 runs, 4 already finished.');
  expect((await exported('--rerun')).stderr).toMatch(/0 already finished.*each gave the same score/s);
  expect(existsSync(env.TRACEMARK_HOME)).toBe(false);
});

test('a rerun that gives other scores says which, and fails', async () => {
  const { folder, file, env } = studyOnDisk({ arms: [arm('bkt')], results: { 'bkt, Class, fold 2, seed 1': [0.37] } });
  const { code, stderr } = await runCommand(['study', file], env);
  expect(stderr).toMatch(/bkt, Class, fold 2, seed 1: 0.3700 in the file, 0.\d{4} here.*did not match/s);
  expect(code).toBe(1);
  expect(existsSync(join(folder, 'test.results/results.tex'))).toBe(true);
});

test("a study's results never replace its file", async () => {
  const { file, results, env } = studyOnDisk({ arms: [arm('bkt')], folds: [1] });
  await runCommand(['study', file], env);
  expect(await runCommand(['study', join(results, 'rerun.json'), '--out', results], env)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('this command reads'),
  });
});

test('a bad setting is refused before any run starts', async () => {
  const { file, results, env } = studyOnDisk({ arms: [arm('bkt'), arm('sakt', { heads: 5 })] });
  const { code, stderr } = await runCommand(['study', file], env);
  expect([code, stderr]).toEqual([1, 'tracemark: sakt: The setting heads cannot be 5 (must divide the width).\n']);
  expect(existsSync(join(results, 'runs'))).toBe(false);
});

const hasSlurm = available(process.getuid?.() === 0 && spawnSync('slurmctld', ['-V']).status === 0, 'Slurm, and root');

test.runIf(hasSlurm)(
  'on Slurm, arrays keep to MaxArraySize and only a cancelled task is submitted again',
  async () => {
    const awkward = join(temporaryFolder(), "it's 100% $HOME");
    mkdirSync(awkward);
    const { file, results, env } = studyOnDisk({}, awkward);
    const command = [
      process.execPath,
      resolve('out/main/cli.js'),
      'study',
      file,
      '--on',
      'slurm',
      '--partition',
      'main',
      '--time',
      '10',
    ];
    const { stdout, stderr } = await promisify(execFile)(
      '.ci/with-slurm',
      ['bash', 'test/cli/cancel-one-task.sh', ...command],
      {
        env: { ...process.env, ...env },
      },
    );
    expect(stderr).toContain('Cancelled a task: main 10:00');
    expect(stderr.match(/Submitted .* as job/g)).toEqual([
      'Submitted 3 runs as job',
      'Submitted 1 run as job',
      'Submitted 1 run again as job',
    ]);
    expect(stdout).toBe((await runCommand(['study', file, '--out', temporaryFolder()], env)).stdout);
    expect(existsSync(env.TRACEMARK_HOME)).toBe(false);

    const { api } = startApi({ spawn: spawnBuiltWorker });
    const { id } = await api.studies.open({ path: join(results, 'study.zip') });
    expect(await api.studies.table({ id, of: 'arms', format: 'csv' })).toBe(
      readFileSync(join(results, 'results.csv'), 'utf8'),
    );
  },
  240_000,
);

test('--sbatch is known, and is refused without --on slurm', async () => {
  expect(await runCommand(['study', 'study.json', '--sbatch=--account=lab'])).toMatchObject({
    code: 1,
    stderr: 'tracemark: --sbatch needs --on slurm.\n',
  });
});
