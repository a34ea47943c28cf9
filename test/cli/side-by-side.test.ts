import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Random } from '../../src/common/random';
import { laneCount } from '../../src/tracing/thread-lanes';
import { runCommand, startCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

test.each([
  [5, 2, 3],
  [5, 4, 5],
  [4, 2, 2],
  [2, 16, 2],
  [5, 1, 1],
])('%i folds on %i cores take %i lanes', (folds, cores, lanes) => {
  expect(laneCount(folds, 100_000, cores, 16e9)).toBe(lanes);
});

test('a small log, a huge one and a small memory each keep to fewer lanes', () => {
  expect([laneCount(5, 1000, 8, 16e9), laneCount(5, 1e7, 8, 64e9), laneCount(5, 1e6, 8, 2e9)]).toEqual([1, 1, 2]);
});

/** The command that trains on a log just large enough for lanes. */
function trainingCommand() {
  const [folder, random] = [temporaryFolder(), new Random('lanes')];
  const rows = Array.from({ length: 20_000 }, (_, row) => `s${row >> 3},k${random.below(9)},${random.below(2)}`);
  writeFileSync(join(folder, 'log.csv'), ['student,skill,correct', ...rows].join('\n'));
  const settings = ['epochs=1', 'width=4', 'layers=1', 'batchSize=128'].flatMap((setting) => ['--set', setting]);
  return ['train', join(folder, 'log.csv'), '--model', 'bidkt', '--folds', '4', '--json', ...settings];
}

test('folds side by side, even stopped and resumed, give the numbers of folds in turn', async () => {
  const [train, checkpoints] = [trainingCommand(), temporaryFolder()];
  const numbersOf = async (threads: string, ...more: string[]) => {
    const { auc, curves } = JSON.parse((await runCommand([...train, ...more], { TRACEMARK_THREADS: threads })).stdout);
    return { auc, curves };
  };

  const stopped = startCommand([...train, '--checkpoints', checkpoints], { TRACEMARK_THREADS: '2' });
  await expect.poll(() => readdirSync(checkpoints).length, { timeout: 40_000, interval: 10 }).toBeGreaterThan(0);
  stopped.child.kill('SIGINT');
  expect(await stopped.stderr).toContain('Cancelled.');
  expect(await numbersOf('2', '--checkpoints', checkpoints)).toEqual(await numbersOf('1'));
});

test('a folder for checkpoints that cannot be made is reported without a stack trace', async () => {
  const train = trainingCommand();
  const { code, stderr } = await runCommand([...train, '--checkpoints', join(train[1], 'sub')], {
    TRACEMARK_THREADS: '2',
  });
  expect(code).toBe(1);
  expect(stderr).toMatch(/tracemark: ENOTDIR[^\n]*\n$/);
});
