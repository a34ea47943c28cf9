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

/** The peak of `tracemark fine-tune`, in megabytes, over ten batches that include a corpus's longest. */
async function fineTuningPeak(runtime: string, base: string, corpus: string): Promise<number> {
  const { answers } = await readMarkedAnswers([corpus]);
  const lengthOf = ({ question, text }: MarkedAnswer): number => question.references[0].length + text.length;
  const longest = answers.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, 32);
  const others = new Random(1).shuffled(answers).slice(0, 144);
  const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
  try {
    const [train, test, out] = ['train.csv', 'test.csv', 'grader.safetensors'].map((name) => join(folder, name));
    writeFileSync(train, tableOf([...longest, ...others]));
    writeFileSync(test, tableOf(others.slice(0, 16)));
    const command = [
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
      '--download',
    ];
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: '1' };
    const { status, stdout, stderr } = spawnSync(runtime, ['--import', PRINT_PEAK, 'out/main/cli.js', ...command], {
      env,
      encoding: 'utf8',
    });
    if (status !== 0) throw new Error(`Fine-tuning ${base} failed: ${stderr}`);
    return Number(stdout.trim().split('\n').at(-1));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function reportMemory(data: string, answers: string, epochs: number): Promise<void> {
  const fold = ['--model', 'bidkt', '--folder', join(data, 'tracing/ghosh/assist2017'), '--epochs', String(epochs)];
  const { peakMegabytes } = measure([...script('tracing'), 'train', ...fold]);
  console.log(`Peak memory, fold 1 of ASSISTments 2017: ${Math.round(peakMegabytes)} MiB`);
  for (const base of Object.keys(BASES)) {
    for (const [name, runtime] of Object.entries({
      Node: process.execPath,
      Electron: process.env.ELECTRON_EXEC_PATH,
    })) {
      const peak = runtime
        ? `${Math.round(await fineTuningPeak(runtime, base, answers))} MiB`
        : 'skipped (set ELECTRON_EXEC_PATH)';
      console.log(`Peak memory, fine-tuning ${base} in ${name}: ${peak}`);
    }
  }
}
