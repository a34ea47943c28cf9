// The built package as other programs meet it: by its name, by its types, and through its standard streams.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { exportModel } from '../../src/tracing/trained-model';
import { startCommand } from '../support/command';
import { logOf } from '../support/logs';
import { temporaryFolder } from '../support/temporary-folder';
import { untrainedModel } from '../support/untrained-model';

const run = promisify(execFile);
const log = logOf({ a: 'fractions:q1:1 décimales:q2:0 fractions:q3:1', b: 'fractions:q1:0 decimals:q7:1' });
const model = exportModel(await untrainedModel('dkt', log, { width: 4 }));

const examplesIn = (language: string) =>
  [...readFileSync('docs/library.md', 'utf8').matchAll(/```(\w+)\n(.*?)```/gs)].flatMap(([, own, code]) =>
    own === language ? code : [],
  );

/** A project with the package, a model, and a workspace that does not exist. */
function project(files: Record<string, string> = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, 'node_modules'));
  symlinkSync(resolve('.'), join(cwd, 'node_modules/tracemark'), 'junction');
  for (const [name, content] of Object.entries({ ...files, 'model.safetensors': model }))
    writeFileSync(join(cwd, name), content);
  return { cwd, env: { ...process.env, TRACEMARK_HOME: join(cwd, 'workspace') } };
}

test("the manual's examples compile with no other types, run quietly, and leave their caller's TensorFlow.js alone", async () => {
  const examples = Object.fromEntries(examplesIn('js').map((code, index) => [`example-${index}.mts`, code]));
  const names = Object.keys(examples);
  const theirs = JSON.stringify(resolve('node_modules/@tensorflow/tfjs/dist/tf.node.js'));
  const loadTheirs = `const { default: tf } = await import(${theirs}); tf.enableProdMode();`;
  const useTheirs = 'console.log(tf.scalar(1).add(2).arraySync());';
  const useLibrary = `const { loadTracer } = await import('tracemark');
    await (await loadTracer('model.safetensors')).mastery('never released');
    for (const name of ${JSON.stringify(names)}) await import('./' + name.replace('.mts', '.mjs'));`;
  const options = project({
    ...examples,
    'wrong.mts': `import { loadTracer } from 'tracemark';
      // @ts-expect-error A response needs its outcome.
      export const refused = async () => (await loadTracer('')).observe('ann', { skill: 'a' });`,
    'theirs-first.mjs': [loadTheirs, useLibrary, useTheirs].join('\n'),
    'ours-first.mjs': [useLibrary, loadTheirs, useTheirs].join('\n'),
  });
  const flags = '--strict --module nodenext --target es2022 --lib es2022'.split(' ');
  await run(process.execPath, [resolve('node_modules/typescript/bin/tsc'), ...flags, ...names, 'wrong.mts'], options);
  expect(names).toHaveLength(2);
  for (const caller of ['theirs-first.mjs', 'ours-first.mjs'])
    expect(await run(process.execPath, [caller], options)).toEqual({ stdout: '3\n', stderr: '' });
  expect(existsSync(options.env.TRACEMARK_HOME)).toBe(false);
});

test('each line gets one reply with its id, and a bad line an error', async () => {
  const file = join(project().cwd, 'model.safetensors');
  const { child, exited, stderr } = startCommand(['stdio', '--model', file, '--grader', 'word-overlap']);
  const lines = [
    '\uFEFF{"id": 1, "method": "observe", "student": "a\u2028b", "responses": [{"skill": "fractions", "correct": 1}]}\r',
    '',
    '{"id": 2, "method"',
    '[]',
    '{"id": "three", "method": "constructor"}',
    '{"id": 4, "method": "predict", "student": "a", "candidates": [{"skill": "décimales"}, {"skill": "new"}]}',
    '{"id": 5, "method": "mastery", "student": "a", "skills": ["décimales"], "time": "2026-03-02"}',
    '{"id": 6, "method": "mastery"}',
    '{"id": 7, "method": "suggest", "reference": "12 m", "answers": ["1200 cm"]}',
    '{"id": 8, "method": "describe"}',
    '{"method": "forget", "student": "a\u2028b"}',
  ];
  child.stdin.end(lines.join('\n'));
  const output = await text(child.stdout);
  expect([await exited, await stderr, /^[ -~\n]*$/.test(output)]).toEqual([0, '', true]);
  const replies = output.split('\n').map((line) => line && JSON.parse(line));
  expect(replies).toMatchObject([
    { id: 1, result: 1 },
    { id: null, error: expect.stringContaining('not JSON') },
    { id: null, error: expect.stringContaining('one JSON object') },
    { id: 'three', error: expect.stringContaining('must be one of: observe') },
    { id: 4, result: [expect.any(Number), null] },
    { id: 5, result: { décimales: expect.any(Number) } },
    { id: 6, error: 'student is missing.' },
    { id: 7, result: [{ mark: 'correct', kind: 'number' }] },
    { id: 8, result: { tracer: { model: 'dkt', readsTimes: false }, grader: 'the word-overlap baseline' } },
    { id: null, result: true },
    '',
  ]);
});

test.skipIf(process.platform === 'win32')("the manual's Python gets each reply before it asks again", async () => {
  const { cwd, env } = project({ 'example.py': examplesIn('python')[0] });
  const script = `#!/bin/sh\nexec "${process.execPath}" "${resolve('out/main/cli.js')}" "$@"\n`;
  writeFileSync(join(cwd, 'tracemark'), script, { mode: 0o755 });
  const PATH = `${cwd}${delimiter}${process.env.PATH}`;
  const { stdout } = await run('python3', ['example.py'], { cwd, env: { ...env, PATH } });
  expect(stdout).toMatch(/^\[0\.\d+, 0\.\d+\]\n$/);
});
