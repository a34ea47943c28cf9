import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, renameSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { classLog } from '../e2e/support/files';
import { parseCsv, saved } from '../studies/outside-support';
import { temporaryFolder } from '../support/temporary-folder';

const section = readFileSync('docs/studies.md', 'utf8').split('## Bring your own model')[1];
const block = (language: string) => section.split(`\`\`\`${language}\n`)[1].split('```')[0];

function inFolder() {
  const folder = temporaryFolder();
  const options = {
    cwd: folder,
    env: { ...process.env, TRACEMARK_HOME: join(folder, 'home') },
    encoding: 'utf8',
  } as const;
  saved(classLog(['Counting', 'Adding', 'Дроби']), 'year-7.csv', folder);
  return {
    folder,
    options,
    read: (path: string) => readFileSync(join(folder, path), 'utf8'),
    tracemark: (args: string) => spawnSync(process.execPath, [resolve('out/main/cli.js'), ...args.split(' ')], options),
  };
}

test("the manual's example brings a Python model into a study, which a reviewer reruns", () => {
  const { folder, options, read, tracemark } = inFolder();
  saved(block('json'), 'mine.json', folder);
  saved(block('python'), 'mine.py', folder);
  for (const [program, ...args] of block('sh')
    .trim()
    .split('\n')
    .map((line) => line.split(' '))) {
    if (program === 'python3') execFileSync(program, args, options);
    else expect(tracemark(args.join(' '))).toMatchObject({ status: 0 });
  }
  const [, mine] = parseCsv([read('mine.results/results.csv')]);
  expect(mine).toMatchObject({ model: 'Mine (outside)', runs_finished: '5' });
  expect(Math.min(Number(mine.test_mean), Number(mine.validation_mean))).toBeGreaterThan(0.6);
  expect(read('mine.results/differences.md')).toContain('Mine (outside)');
  expect(read('mine.results/results.md')).toContain('cannot vouch');
  expect(read('mine.results/rerun.json')).not.toMatch(/paths|\.csv/);

  renameSync(join(folder, 'mine'), join(folder, 'moved'));
  expect(tracemark('study mine.results/rerun.json --out a --dry-run --data year-7.csv').stderr).toMatch(
    /Mine: .* not here/,
  );
  expect(tracemark('study mine.results/rerun.json --out a --data year-7.csv moved').stderr).toContain(
    'records 10 runs, and each gave the same score here.',
  );
});

test('a log has the folds that a study gives it, and writing them replaces no predictions', () => {
  const { folder, read, tracemark } = inFolder();
  saved(block('json'), 'mine.json', folder);
  expect(tracemark('folds year-7.csv --out a').stderr).toContain('add --protocol');
  tracemark('folds year-7.csv --protocol strict --out a');
  const ofLog = read('a/year-7-fold-3.csv');
  expect(tracemark('folds mine.json --out a').status).toBe(0);
  expect(read('a/year-7-fold-3.csv')).toBe(ofLog);
  saved(ofLog.replace('\n', ',predicted\n'), 'year-7-fold-3.csv', join(folder, 'a'));
  expect(tracemark('folds mine.json --out a').stderr).toContain('year-7-fold-3.csv already exists');
});
