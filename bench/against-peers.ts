import { mkdtempSync, rmSync } from 'node:fs';
import { READY, READY_SMALL } from '../src/grading/models/bases';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { writePeerInputs } from './bidkt-plus-inputs';
import { compare, inTurns, medianOf, printComparison, type Timed } from './compare';
import { measure, measureTraining, script } from './measure';
import { peerScript } from './peers';

export const BASES = { 'sentence-transformers/all-MiniLM-L6-v2': 10, 'google-bert/bert-base-uncased': 5 };

type Side = (name: string, ...args: string[]) => () => Timed;
const ours: Side =
  (name, ...args) =>
  () =>
    measure([...script(name), ...args]);
const theirs: Side =
  (name, ...args) =>
  () =>
    measure([...peerScript(name), ...args]);

export function reportTracingSteps(rounds: number): void {
  for (const [model, shape] of Object.entries({ bidkt: '16 by 200', 'bidkt-plus': '24 by 64' })) {
    const peer = theirs(`${model.replace('-', '_')}_pytorch`, 'step');
    compare(`${model} step, ${shape}`, rounds, ours('tracing', 'step', '--model', model), 'PyTorch', peer);
  }
}

export async function reportTracingRuns(data: string, rounds: number, epochs: number): Promise<void> {
  const [ghosh, gervet] = ['ghosh/assist2009', 'gervet/assistments09'].map((set) => join(data, 'tracing', set));
  const equalEpochs = ['--set', `epochs=${epochs}`, '--set', `patience=${epochs}`];
  compare(
    `bidkt, five folds of Ghosh's ASSISTments 2009, ${epochs} epochs, from files to AUC`,
    rounds,
    () => measureTraining([ghosh, '--model', 'bidkt', ...equalEpochs]),
    'PyTorch',
    theirs('bidkt_pytorch', 'folds', '--folder', ghosh, '--epochs', String(epochs)),
  );
  const folder = mkdtempSync(join(tmpdir(), 'tracemark-bench-'));
  try {
    const inputs = join(folder, 'inputs.safetensors');
    await writePeerInputs(gervet, inputs);
    compare(
      `bidkt-plus, Gervet's ASSISTments 2009, ${epochs} epochs, from files to AUC`,
      rounds,
      () => measureTraining([gervet, '--model', 'bidkt-plus', '--protocol', 'gervet', ...equalEpochs]),
      'PyTorch',
      theirs('bidkt_plus_pytorch', 'run', '--inputs', inputs, '--epochs', String(epochs)),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export function reportGradingSteps(rounds: number): void {
  for (const [base, steps] of Object.entries(BASES)) {
    const sides = [[base, String(steps)], ['peak']].flatMap((args) => [
      ours('bert-step', ...args),
      theirs('bert_step_pytorch', ...args),
    ]);
    const [our, their, ...peaks] = inTurns(rounds, ...sides);
    printComparison(`${base} step, 16 by 64`, our, 'PyTorch', their);
    const rate = medianOf(our, 'gigaflops');
    const peak = Math.max(...peaks.map((runs) => medianOf(runs, 'gigaflops')));
    console.log(`  ${rate.toFixed(0)} GFLOP/s, ${((100 * rate) / peak).toFixed(0)}% of the peak of ${peak.toFixed(0)}`);
  }
}

export function reportSuggestions(answers: string, rounds: number): void {
  for (const grader of [READY, READY_SMALL]) {
    const args = ['--answers', answers, '--count', '1000', '--grader', grader];
    const peer = theirs('suggestions_pytorch', ...args);
    compare(`Suggestions for 1,000 answers, ${grader}`, rounds, ours('suggestions', ...args), 'PyTorch', peer);
  }
}

/** pyKT goes first in each round, since its best validation AUC is the goal. */
export function reportPykt(data: string, rounds: number): void {
  const folder = ['--folder', join(data, 'tracing/ghosh/assist2009')];
  for (const [peerModel, models] of Object.entries({ dkt: ['dkt'], sakt: ['sakt'], akt: ['akt', 'bidkt-plus'] })) {
    let last: Timed;
    const [their, ...our] = inTurns(
      rounds,
      () => (last = theirs('pykt_peer', '--model', peerModel, ...folder)()),
      ...models.map(
        (model) => () => ours('tracing', 'reach', '--model', model, '--auc', String(last.auc), ...folder)(),
      ),
    );
    models.forEach((model, index) =>
      printComparison(`${model}, to the validation AUC of pyKT's ${peerModel}`, our[index], 'pyKT', their),
    );
  }
}

export function reportPybkt(data: string, rounds: number): void {
  const folder = ['--folder', join(data, 'tracing/ghosh/assist2009')];
  const peer = theirs('pybkt_peer', ...folder);
  compare('BKT fit on ASSISTments 2009', rounds, ours('tracing', 'bkt', ...folder), 'pyBKT', peer);
}
