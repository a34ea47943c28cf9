import { execSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { runCommand, startCommand } from '../support/command';
import { temporaryFolder } from '../support/temporary-folder';

function writeLog(folder: string, rows: number) {
  const lines = Array.from({ length: rows }, (_, row) => `s${Math.floor(row / 10)},add,${row % 2}\n`);
  writeFileSync(join(folder, 'log.csv'), `student,skill,correct\n${lines.join('')}`);
  return join(folder, 'log.csv');
}

test('a refusal is one line and a failure, and leaves the workspace alone', async () => {
  const home = join(temporaryFolder(), 'home');
  expect(await runCommand(['convert', 'absent.csv'], { TRACEMARK_HOME: home })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^tracemark: .*absent\.csv.*\n$/),
  });
  expect(existsSync(home)).toBe(false);
});

test('a mistyped command gets a suggestion', async () => {
  expect(await runCommand(['convret'])).toMatchObject({ code: 1, stderr: expect.stringContaining('mean convert?') });
});

test('a reader that stops early is no error', async () => {
  const { child, exited, stderr } = startCommand(['convert', writeLog(temporaryFolder(), 100_000)]);
  await once(child.stdout, 'data');
  child.stdout.destroy();
  expect(await exited).toBe(0);
  expect(await stderr).not.toContain('EPIPE');
});

test('under npm, paths start from where the user typed and standard output has only the result', () => {
  const cwd = temporaryFolder();
  writeLog(cwd, 2);
  const stdout = execSync(`npm --prefix "${resolve()}" run -s cli -- convert log.csv`, { cwd, stdio: 'pipe' });
  expect(String(stdout)).toBe('student,skill,item,time,correct\ns0,add,,,0\ns0,add,,,1\n');
});
