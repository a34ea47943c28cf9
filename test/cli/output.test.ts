import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { page } from '../../src/cli/demo/html';
import { DEMO_REPORT, GRADING_MODEL, PREDICTIONS } from '../../src/cli/output/file-kinds';
import { prepareOutput } from '../../src/cli/output/output-file';
import { checkResultsFolder } from '../../src/cli/output/results-folder';
import { StudyFolder } from '../../src/features/studies/study-folder';
import { writeSavedModel } from '../../src/grading/models/saved-model';
import { runCommand } from '../support/command';
import { folderWith } from '../tracing/import/helpers';

const OLD = 'student,step,skill,correct,predicted\ns1,0,add,1,0.5\n';
const NEW = 'student,step,skill,correct,predicted,fold,item\n';
const LOG = `student,skill,correct\n${Array.from({ length: 900 }, (_, row) => `s${row % 30},add,${row % 7 ? 1 : 0}\n`).join('')}`;
const ANSWERS = `student,question,reference,answer\n${Array.from({ length: 99 }, (_, row) => `s${row},Why?,It is less dense,It is light\n`).join('')}`;
const onLinux = process.platform === 'linux';

const read = (path: string): string => fs.readFileSync(path, 'utf8');

describe('a file that a command writes', () => {
  test.skipIf(!onLinux)('is never an input, by whatever name', async () => {
    const folder = folderWith({ 'logs/in.csv': OLD });
    const input = join(folder, 'logs/in.csv');
    fs.symlinkSync(input, join(folder, 'link.csv'));
    fs.symlinkSync(join(folder, 'logs'), join(folder, 'linked'));
    fs.linkSync(input, join(folder, 'hard.csv'));
    const names = ['link.csv', 'hard.csv', 'linked/in.csv', 'logs/../logs/./in.csv'].map((name) => `${folder}/${name}`);
    for (const output of [input, relative('.', input), ...names]) {
      for (const given of [input, join(folder, 'link.csv'), join(folder, 'logs')])
        await expect(prepareOutput(output, PREDICTIONS, [undefined, [given]])).rejects.toThrow('this command reads');
    }
  });

  test('replaces nothing, an empty file or its own kind, and nothing else', async () => {
    const folder = folderWith({ 'old.csv': OLD, 'empty.csv': '', 'marks.csv': LOG, 'old.csv.partial': 'mine' });
    for (const name of ['new.csv', 'empty.csv', 'old.csv']) {
      await (await prepareOutput(join(folder, name), PREDICTIONS)).write(NEW);
      expect(read(join(folder, name))).toBe(NEW);
    }
    expect(read(join(folder, 'old.csv.partial'))).toBe('mine');
    await expect(prepareOutput(join(folder, 'marks.csv'), PREDICTIONS)).rejects.toThrow('is not predictions');
    await expect(prepareOutput(folder, PREDICTIONS)).rejects.toThrow('is a folder');
    await expect(prepareOutput(join(folder, 'absent/a.csv'), PREDICTIONS)).rejects.toThrow('There is no folder');
  });

  test('spares a file that took its name during the work', async () => {
    const path = join(folderWith({}), 'out.csv');
    const output = await prepareOutput(path, PREDICTIONS);
    fs.writeFileSync(path, LOG);
    await expect(output.write(NEW)).rejects.toThrow('already exists');
    expect(read(path)).toBe(LOG);
  });

  test("is none of the workspace's own", async ({ onTestFinished }) => {
    const home = folderWith({ 'runs/1/predictions.csv': OLD });
    vi.stubEnv('TRACEMARK_HOME', home);
    onTestFinished(() => void vi.unstubAllEnvs());
    for (const name of ['runs/1/predictions.csv', 'workspace.db-wal'])
      await expect(prepareOutput(join(home, name), PREDICTIONS)).rejects.toThrow("workspace's own files");
  });

  test('leaves the old one whole, and nothing else, when writing fails', async () => {
    const folder = folderWith({ 'out.csv': OLD });
    function* failing() {
      yield NEW;
      throw new Error('The disk is full.');
    }
    const output = await prepareOutput(join(folder, 'out.csv'), PREDICTIONS);
    await expect(output.write(failing())).rejects.toThrow('full');
    expect(fs.readdirSync(folder)).toEqual(['out.csv']);
    expect(read(join(folder, 'out.csv'))).toBe(OLD);
  });

  test.skipIf(!onLinux)('keeps a link to the old one, and who may read it', async () => {
    const folder = folderWith({ 'out.csv': OLD });
    fs.chmodSync(join(folder, 'out.csv'), 0o600);
    fs.symlinkSync('out.csv', join(folder, 'link.csv'));
    await (await prepareOutput(join(folder, 'link.csv'), PREDICTIONS)).write(NEW);
    expect(read(join(folder, 'out.csv'))).toBe(NEW);
    expect(fs.statSync(join(folder, 'out.csv')).mode & 0o777).toBe(0o600);
  });

  test.skipIf(!onLinux)('may be a pipe', async () => {
    const pipe = join(folderWith({}), 'pipe');
    spawnSync('mkfifo', [pipe]);
    const output = await prepareOutput(pipe, PREDICTIONS);
    const [received] = await Promise.all([fs.promises.readFile(pipe, 'utf8'), output.write(NEW)]);
    expect(received).toBe(NEW);
  });

  test('is known again for its kind', async () => {
    const folder = folderWith({ 'demo.html': page([]) });
    const model = join(folder, 'grader.safetensors');
    const report = join(folder, 'demo.html');
    await writeSavedModel(model, { base: null, languages: ['en'], changes: {} });
    await prepareOutput(model, GRADING_MODEL);
    await prepareOutput(report, DEMO_REPORT);
    await expect(prepareOutput(model, DEMO_REPORT)).rejects.toThrow('already exists');
    await expect(prepareOutput(report, GRADING_MODEL)).rejects.toThrow('already exists');
  });
});

test("a study's results may go beside pictures that they would not replace", async () => {
  const folder = new StudyFolder(folderWith({ 'width.svg': '<svg/>' }));
  await checkResultsFolder(folder, ['maskRate'], []);
  await expect(checkResultsFolder(folder, ['width'], [])).rejects.toThrow('could replace its "width.svg"');
});

test("a study's results replace neither an input nor files that no study wrote", async () => {
  const folder = new StudyFolder(folderWith({ 'notes.txt': 'mine' }));
  await checkResultsFolder(folder, [], []);
  const results = join(folder.path, 'results.csv');
  fs.writeFileSync(results, LOG);
  await expect(checkResultsFolder(folder, [], [results])).rejects.toThrow('this command reads');
  await expect(checkResultsFolder(folder, [], [])).rejects.toThrow('could replace its "results.csv"');
});

test.each([
  ['onnx', 'FILE', '--run', 'any'],
  ['export', 'FILE', '--run', 'any'],
  ['workspace', 'export', 'FILE'],
  ['train', 'absent.csv', '--predictions', 'FILE'],
  ['demo', '--out', 'FILE'],
  ['adapt', '--textbook', 'absent.txt', '--out', 'FILE'],
  ['fine-tune', 'absent.csv', '--out', 'FILE'],
])("%s %s refuses to replace the user's file, before it starts", async (...args) => {
  const folder = folderWith({ 'mine.safetensors': LOG });
  const file = join(folder, 'mine.safetensors');
  const given = args.map((arg) => arg.replace('FILE', file));
  expect(await runCommand(given, { TRACEMARK_HOME: join(folder, 'home') })).toEqual({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/^tracemark: .* already exists, and is not .*\n$/),
  });
  expect(read(file)).toBe(LOG);
});

test('predictions never replace the log that is trained on, even one that holds predictions', async () => {
  const file = join(folderWith({ 'log.csv': OLD }), 'log.csv');
  const { code, stderr } = await runCommand(['train', 'absent.csv', '--test', file, '--predictions', file]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('which this command reads')]);
  expect(read(file)).toBe(OLD);
});

test('a workspace is exported over an earlier export', async () => {
  const folder = folderWith({});
  const exportIt = () =>
    runCommand(['workspace', 'export', join(folder, 'term.tracemark')], { TRACEMARK_HOME: join(folder, 'home') });
  expect([(await exportIt()).code, (await exportIt()).code]).toEqual([0, 0]);
  expect(fs.readdirSync(folder).sort()).toEqual(['home', 'term.tracemark']);
});

describe.skipIf(!onLinux)('standard output that cannot be written', () => {
  function runInShell(line: string) {
    const book = 'Metals conduct heat well because their electrons are free to move through the solid.\n\n';
    const books = Array.from({ length: 30 }, (_, number) => book.replace('Metals', `All ${number} metals`));
    const cwd = folderWith({ 'log.csv': LOG, 'answers.csv': ANSWERS, 'book.txt': books.join('') });
    const env = { ...process.env, TRACEMARK_HOME: join(cwd, 'home') };
    const command = line.replace('tracemark', `"${process.execPath}" "${resolve('out/main/cli.js')}"`);
    const { status, stderr } = spawnSync('sh', ['-c', command], { cwd, env, encoding: 'utf8' });
    return { status, failures: stderr.split('\n').filter((told) => told.startsWith('tracemark:')) };
  }
  const LONG = [
    'convert log.csv',
    'convert answers.csv',
    'grade answers.csv --grader word-overlap',
    'textbook book.txt',
  ];

  test.each([...LONG, 'runs', 'workspace backups', '--version', 'train --help'])('%s on a full disk', (args) => {
    expect(runInShell(`tracemark ${args} > /dev/full`)).toEqual({
      status: 1,
      failures: [expect.stringContaining('The disk is full')],
    });
  });

  test.each([...LONG, '--help'])('%s on a disk that fills up part of the way', (args) => {
    expect(runInShell(`ulimit -f 1; tracemark ${args} > out.txt`)).toEqual({
      status: 1,
      failures: [expect.stringContaining('has room')],
    });
  });
});

describe('convert', () => {
  const FORMULAS = {
    log: 'student,skill,item,time,correct\n=1+1,@skill,-q,,1\n+44,-3,"\'\'=x",,0\n',
    answers: 'student,question,answer\n=ann,+Why?,=36/3\n=ann,-How?,-3\n@bo,+Why?,-x + 1\n@bo,-How?,"\'\'=x"\n',
  };

  test.each(['log', 'answers'] as const)('escapes formulas in %s, and reads its output back', async (kind) => {
    const convert = async (text: string, ...flags: string[]) =>
      (await runCommand(['convert', join(folderWith({ 'a.csv': text }), 'a.csv'), '--as', kind, ...flags])).stdout;
    const escaped = await convert(FORMULAS[kind]);
    const plain = await convert(FORMULAS[kind], '--no-escape-formulas');
    expect(escaped).not.toMatch(/(?:^|,)"?(?:[=+@]|-\D)/m);
    expect(plain).toMatch(/^=/m);
    expect(await convert(escaped, '--escape-formulas')).toBe(escaped);
    expect(await convert(escaped, '--no-escape-formulas')).toBe(plain);
  });
});
