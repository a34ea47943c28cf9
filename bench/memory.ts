import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Random } from '../src/common/random';
import { readMarkedAnswers } from '../src/answers/marked/read-marked-answers';
import type { MarkedAnswer } from '../src/grading/types';
import { csvLines } from '../src/tables/write-csv';
import { BASES } from './against-peers';
import { measure, script } from './measure';

const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.log(process.resourceUsage().maxRSS/1024))";

const tableOf = (answers: MarkedAnswer[]): string =>
  csvLines([
    ['question', 'reference', 'answer', 'mark'],
    ...answers.map(({ question, text, mark }) => [question.text, question.references[0], text, mark]),
  ]);

/** In megabytes. `commandIn` writes the command's files into a folder, and gives its arguments. */
function peakOf(runtime: string, commandIn: (folder: string) => string[]): number {
  const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
  try {
    const command = ['--import', PRINT_PEAK, 'out/main/cli.js', ...commandIn(folder), '--download'];
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
    const { status, stdout, stderr } = spawnSync(runtime, command, { env, encoding: 'utf8' });
    if (status !== 0) throw new Error(`${command.slice(3).join(' ')} failed: ${stderr}`);
    return Number(stdout.trim().split('\n').at(-1));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Ten batches, which include the corpus's longest. */
function fineTuning(base: string, answers: MarkedAnswer[]): (folder: string) => string[] {
  const lengthOf = ({ question, text }: MarkedAnswer): number => question.references[0].length + text.length;
  const longest = answers.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 32);
  const others = new Random(1).shuffled(answers).slice(0, 144);
  return (folder) => {
    const [train, test, out] = ['train.csv', 'test.csv', 'grader.safetensors'].map((name) => join(folder, name));
    writeFileSync(train, tableOf([...longest, ...others]));
    writeFileSync(test, tableOf(others.slice(0, 16)));
    return [
      'fine-tune',
      train,
      '--test',
      test,
      '--base',
      base,
      '--out',
      out,
      '--checkpoints',
      folder,
      '--set',
      'epochs=1',
    ];
  };
}

/** Answers of every length up to the longest that is read, and one in German, so that both frozen graders are open. */
function grading(answers: MarkedAnswer[]): (folder: string) => string[] {
  const [{ question }] = answers;
  const joined = Array.from({ length: 32 }, (_, count) =>
    answers
      .slice(0, count + 1)
      .map(({ text }) => text)
      .join(' '),
  );
  const texts = [...joined, 'Wir haben das Wasser verdunsten lassen, und das Salz ist in der Schale geblieben.'];
  return (folder) => {
    const file = join(folder, 'answers.csv');
    const rows = texts.map((text) => [question.text, question.references[0], text]);
    writeFileSync(file, csvLines([['question', 'reference', 'answer'], ...rows]));
    return ['grade', file, '--no-rules'];
  };
}

export async function reportMemory(data: string, corpus: string, epochs: number, only?: RegExp): Promise<void> {
  const { answers } = await readMarkedAnswers([corpus]);
  const fold = ['--model', 'bidkt', '--folder', join(data, 'tracing/ghosh/assist2017'), '--epochs', String(epochs)];
  const peaks = new Map([
    ['fold 1 of ASSISTments 2017', () => measure([...script('tracing'), 'train', ...fold]).peakMegabytes],
  ]);
  const commands = [
    ...Object.keys(BASES).map((base) => ({ title: `fine-tuning ${base}`, commandIn: fineTuning(base, answers) })),
    { title: 'grading with the ready and multilingual graders', commandIn: grading(answers) },
  ];
  const electron = process.env.ELECTRON_EXEC_PATH;
  if (!electron) console.log('Skipped Electron (set ELECTRON_EXEC_PATH).');
  for (const { title, commandIn } of commands) {
    peaks.set(`${title} in Node`, () => peakOf(process.execPath, commandIn));
    if (electron) peaks.set(`${title} in Electron`, () => peakOf(electron, commandIn));
  }
  for (const [title, peak] of peaks)
    if (!only || only.test(title)) console.log(`Peak memory, ${title}: ${Math.round(peak())} MiB`);
}
