import { Command } from 'commander';
import { expect, onTestFinished, test, vi } from 'vitest';
import { addImportFlags, readLog } from '../../../src/cli/import-flags';
import { fileWith, lines, rowsOf } from './helpers';

async function readWith(content: string, ...args: string[]) {
  const stderr = vi.spyOn(process.stderr, 'write').mockClear().mockReturnValue(true);
  onTestFinished(() => stderr.mockRestore());
  const flags = addImportFlags(new Command().exitOverride()).parse(args, { from: 'user' }).opts();
  const { log } = await readLog([fileWith(content)], flags);
  return { rows: rowsOf(log), told: stderr.mock.calls.map(([text]) => text).join('') };
}

const TABLE = lines('Kind,Thema,Punkte,time', 'a,x,7,soon', 'a,x,2,later');

test('columns are chosen by name or number, and can be turned off', async () => {
  const columns = ['student=kind', 'skill=2', 'correct=Punkte', 'time='].flatMap((column) => ['--column', column]);
  const { rows, told } = await readWith(TABLE, ...columns, '--pass-mark', '4,5');
  expect(rows).toEqual(['a,x,,,1', 'a,x,,,0']);
  expect(told).toContain('read 2 rows, giving 2 interactions, 1 student, 1 skill.');
  expect(told).toContain('1 row converted in log.csv (line 2). A score of 4.5 or more counts as right.');
});

test('wrong flags name their cause', async () => {
  await expect(readWith(TABLE, '--column', 'skill=Fach')).rejects.toThrow('no column "Fach". The header has "Kind"');
  await expect(readWith(TABLE, '--column', 'teacher=Kind')).rejects.toThrow('the role is one of student');
  await expect(readWith(TABLE, '--pass-mark', 'half')).rejects.toThrow('must be a number');
});

test('long lists of lines are abridged unless all are asked for', async () => {
  const table = lines('student,skill,correct', ...Array.from({ length: 100 }, (_, row) => `a,${row % 2 ? '' : 'x'},1`));
  expect((await readWith(table)).told).toMatch(/50 rows dropped in log.csv \(lines 3, 5, .*, 41, …\).*\n.*--all-lines/);
  expect((await readWith(table, '--all-lines')).told).toContain('99, 101). No skill.');
});
