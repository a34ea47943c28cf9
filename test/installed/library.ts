import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { studentInteractions } from '../../src/tracing/log-builder';
import { parsePredictions } from '../support/logs';
import { spacedPractice } from '../support/spaced-practice';
import { run } from './command';

const PROGRAM = `
import { readFileSync } from 'node:fs';
import { loadTracer } from 'tracemark';

const tracer = await loadTracer('model.safetensors');
const chances = [];
for (const { student, ...response } of JSON.parse(readFileSync('log.json', 'utf8'))) {
  chances.push(await tracer.predict(student, response));
  await tracer.observe(student, response);
}
console.log(JSON.stringify(chances));
`;

/** Trains and exports a model with the installed command, and has a program in `cwd` import the installed package. */
export async function expectLibraryLikePredict(prefix: string, options: { cwd: string; env: NodeJS.ProcessEnv }) {
  const log = spacedPractice({ students: 15, responses: 80, skills: 3 });
  const rows = log.students.flatMap((student, index) =>
    studentInteractions(log, index).map(({ skills, ...rest }) => ({ student, skill: skills[0], ...rest })),
  );
  const files = {
    'log.csv': [Object.keys(rows[0]), ...rows.map(Object.values)].join('\n'),
    'log.json': JSON.stringify(rows),
    'program.mjs': PROGRAM,
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(options.cwd, name), content);
  // As `npm link tracemark` does.
  mkdirSync(join(options.cwd, 'node_modules'));
  symlinkSync(`${prefix}/lib/node_modules/tracemark`, join(options.cwd, 'node_modules/tracemark'));

  const tracemark = (args: string) => run(`${prefix}/bin/tracemark`, args.split(' '), options);
  await tracemark('train log.csv --model bidkt-plus --fold 1 --set epochs=1 --save first');
  await tracemark('export model.safetensors --run first');
  const printed = parsePredictions((await tracemark('predict log.csv --run first')).stdout);
  const { stdout, stderr } = await run(process.execPath, ['program.mjs'], options);
  expect(JSON.parse(stdout)).toEqual(printed.map(({ predicted }) => expect.closeTo(predicted, 5)));
  expect(stderr).toBe('');
}
