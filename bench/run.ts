import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { measure, type Measurement, median, peerPython } from './measure';

const { values } = parseArgs({
  options: { rounds: { type: 'string', default: '3' }, epochs: { type: 'string', default: '10' } },
});
const ours = [process.execPath, '--import', 'tsx', 'bench/bidkt.ts'];
const peer = [peerPython(), 'bench/bidkt_pytorch.py'];
const threadCounts = [...new Set([1, availableParallelism()])];

const secondsOf = (runs: Measurement[]): number[] => runs.map(({ seconds }) => seconds);

function describe(runs: Measurement[]): string {
  const seconds = secondsOf(runs);
  const [scale, unit] = median(seconds) < 1 ? [1000, 'ms'] : [1, 's'];
  const [middle, least, most] = [median(seconds), Math.min(...seconds), Math.max(...seconds)].map((time) =>
    (time * scale).toFixed(1),
  );
  const auc = runs[0].auc === undefined ? '' : `, AUC ${runs[0].auc.toFixed(3)}`;
  return `${middle} ${unit} (${least} to ${most})${auc}`;
}

/** The two sides take turns, because a machine's speed drifts. */
function compare(title: string, args: string[]): void {
  for (const threads of threadCounts) {
    const rounds = Array.from({ length: Number(values.rounds) }, () =>
      [ours, peer].map((side) => measure([...side, ...args, '--threads', String(threads)])),
    );
    const [our, their] = [0, 1].map((side) => rounds.map((round) => round[side]));
    const ratio = median(secondsOf(their)) / median(secondsOf(our));
    console.log(`| ${title} | ${threads} | ${describe(our)} | ${describe(their)} | ${ratio.toFixed(2)} |`);
  }
}

console.log(
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores. Medians of ${values.rounds} rounds, and their range.\n`,
);
console.log('| Work | Threads | Tracemark | PyTorch | Times faster |\n| --- | --- | --- | --- | --- |');
compare('BiDKT training step, 16 by 200', ['step']);

const data = process.env.TRACEMARK_DATA;
if (data) {
  const fold = (set: string): string[] => [
    'fold',
    '--folder',
    join(data, 'tracing/ghosh', set),
    '--epochs',
    values.epochs,
  ];
  compare(`ASSISTments 2009, fold 1, ${values.epochs} epochs, from files to AUC`, fold('assist2009'));
  const { peakMegabytes } = measure([...ours, ...fold('assist2017')]);
  console.log(`\nPeak memory for fold 1 of ASSISTments 2017: ${Math.round(peakMegabytes)} MB.`);
} else {
  console.log('\nSkipped the folds, which need the benchmark data (set TRACEMARK_DATA).');
}
