import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import { reportEffort } from './effort';
import { fineTuningPeak } from './fine-tuning-memory';
import { reportKeyPresses } from './key-press';
import { measure, type Measurement, median, peerPython } from './measure';

const PARTS = ['tracing', 'suggestions', 'memory', 'effort', 'keys'];
const command = new Command()
  .addArgument(new Argument('[parts...]', 'what to measure').choices(PARTS).default(PARTS))
  .option('--rounds <count>', 'turns for each side', Number, 3)
  .option('--epochs <count>', 'of a fold', Number, 10)
  .option('--threads <count>', 'for both sides (default: every core)', Number, availableParallelism())
  .parse();
const { rounds, epochs, threads } = command.opts();
const wants = (part: string): boolean => command.processedArgs[0].includes(part);
const data = process.env.TRACEMARK_DATA;

const ours = (name: string): string[] => [process.execPath, '--import', 'tsx', `bench/${name}.ts`];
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
function compare(title: string, name: string, args: string[]): void {
  const sides = [ours(name), [peerPython(), `bench/${name}_pytorch.py`]];
  const turns = Array.from({ length: rounds }, () =>
    sides.map((side) => measure([...side, ...args, '--threads', String(threads)])),
  );
  const [our, their] = [0, 1].map((side) => turns.map((turn) => turn[side]));
  const ratio = median(secondsOf(their)) / median(secondsOf(our));
  console.log(`${title}: Tracemark ${describe(our)}; PyTorch ${describe(their)}; ${ratio.toFixed(2)} times faster`);
}

console.log(
  `${cpus()[0].model.trim()}, ${threads} of ${availableParallelism()} cores. Medians of ${rounds} rounds, and their range.`,
);
if (wants('tracing')) compare('BiDKT training step, 16 by 200', 'bidkt', ['step']);
if (wants('keys')) await reportKeyPresses(rounds);

if (data) {
  const fold = (set: string): string[] => [
    'fold',
    '--folder',
    join(data, 'tracing/ghosh', set),
    '--epochs',
    String(epochs),
  ];
  const answers = join(data, 'grading/scientsbank/train.csv.gz');
  if (wants('tracing'))
    compare(`ASSISTments 2009, fold 1, ${epochs} epochs, from files to AUC`, 'bidkt', fold('assist2009'));
  if (wants('suggestions'))
    compare('Suggestions for 1,000 answers', 'suggestions', ['--answers', answers, '--count', '1000']);
  if (wants('effort')) await reportEffort(data);
  if (wants('memory')) {
    console.log(
      `Peak memory, fold 1 of ASSISTments 2017: ${Math.round(measure([...ours('bidkt'), ...fold('assist2017')]).peakMegabytes)} MiB`,
    );
    for (const base of ['sentence-transformers/all-MiniLM-L6-v2', 'google-bert/bert-base-uncased']) {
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
} else {
  console.log('Skipped the rest, which needs the benchmark data (set TRACEMARK_DATA).');
}
