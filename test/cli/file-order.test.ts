import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readStoredLog } from '../../src/features/datasets/log-files';
import { hashOfData } from '../../src/studies/data-hash';
import { runCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';
import { folderWith, lines } from '../tracing/import/helpers';

/** Ten students from `first`, with six responses each and no times. */
function logOf(first: number, skill: string): string {
  const rows = Array.from({ length: 60 }, (_, row) => `s${first + (row % 10)},${skill},${Number(row % 7 < 4)}`);
  return lines('Who,skill,correct', ...rows);
}

async function hashesOfBothOrders(files: Record<string, string>): Promise<string[]> {
  const folder = folderWith(files);
  const paths = Object.keys(files).map((name) => join(folder, name));
  const hashes: string[] = [];
  for (const order of [paths, paths.toReversed()]) {
    const home = temporaryFolder();
    const flags = ['--column', 'student=Who', '--model', 'bkt', '--fold', '1', '--save'];
    expect((await runCommand(['train', ...order, ...flags], { TRACEMARK_HOME: home })).code).toBe(0);
    const [id] = readdirSync(join(home, 'datasets'));
    hashes.push(hashOfData('log', await readStoredLog(join(home, 'datasets', id))));
  }
  return hashes;
}

test('train stores one log, whichever way the files of different students are listed', async () => {
  const [first, second] = await hashesOfBothOrders({ 'a.csv': logOf(0, 'Area'), 'b.csv': logOf(10, 'Ratio') });
  expect(first).toBe(second);
});

test("train keeps the order of files where it is that of the students' histories", async () => {
  const [first, second] = await hashesOfBothOrders({ 'a.csv': logOf(0, 'Area'), 'b.csv': logOf(0, 'Ratio') });
  expect(first).not.toBe(second);
});
