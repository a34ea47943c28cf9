import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { program } from '../../src/cli/program';

const manual = ['README.md', 'CHANGELOG.md', ...readdirSync('docs').map((name) => `docs/${name}`)]
  .filter((path) => path.endsWith('.md'))
  .map((path) => readFileSync(path, 'utf8').replaceAll('\\\n', ''))
  .join('\n');

const flagsIn = (text: string): string[] => text.match(/(?<=^|\s)--[a-z][\w-]*/g) ?? [];

const flagsOf = (command: typeof program): string[] => [
  ...command
    .createHelp()
    .visibleOptions(command)
    .map(({ long }) => long!),
  ...command.commands.flatMap(flagsOf),
];

test('every command that the manual shows exists, with the flags that it is shown with', () => {
  const examples = [...manual.matchAll(/(?<=^|`)tracemark ([a-z][\w-]*)([^`#|\n]*)/gm)];
  expect(examples.length).toBeGreaterThan(50);
  for (const [example, name, rest] of examples) {
    const command = program.commands.find((each) => each.name() === name);
    expect(command, example).toBeDefined();
    expect(flagsOf(command!), example).toEqual(expect.arrayContaining(flagsIn(rest)));
  }
});

test('every flag that the manual names by itself belongs to a command', () => {
  const named = [...manual.matchAll(/`(--[^`]*)`/g)].flatMap(([, code]) => flagsIn(code));
  expect(named).toContain('--sbatch');
  // Node's, the benchmarks' and sbatch's.
  const known = ['--inspect', '--only', '--gres', ...flagsOf(program)];
  expect(named.filter((flag) => !known.includes(flag))).toEqual([]);
});
