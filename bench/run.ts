import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import * as peers from './against-peers';
import { reportEffort } from './effort';
import { reportKeyPresses } from './key-press';
import { reportMemory } from './memory';
import { reportScale } from './scale';

const data = process.env.TRACEMARK_DATA ?? '';
const answers = join(data, 'grading/scientsbank/train.csv.gz');
const withData = (report: () => unknown): unknown =>
  data ? report() : console.log('Skipped a part that needs the benchmark data (set TRACEMARK_DATA).');

const PARTS: Record<string, () => unknown> = {
  tracing() {
    peers.reportTracingSteps(rounds);
    return withData(() => peers.reportTracingRuns(data, rounds, epochs));
  },
  grading: () => peers.reportGradingSteps(rounds),
  suggestions: () => withData(() => peers.reportSuggestions(answers, rounds)),
  pykt: () => withData(() => peers.reportPykt(data, rounds)),
  pybkt: () => withData(() => peers.reportPybkt(data, rounds)),
  scale: reportScale,
  memory: () => withData(() => reportMemory(data, answers, epochs)),
  effort: () => withData(() => reportEffort(data)),
  keys: () => reportKeyPresses(rounds),
};

const command = new Command()
  .addArgument(new Argument('[parts...]', 'what to measure').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option('--rounds <count>', 'turns for each side', Number, 3)
  .option('--epochs <count>', 'of a fold', Number, 10)
  .option('--threads <count>', 'for both sides (default: every core)', Number, availableParallelism())
  .parse();
const { rounds, epochs, threads } = command.opts();
process.env.TRACEMARK_THREADS = process.env.OMP_NUM_THREADS = String(threads);

console.log(
  `${cpus()[0].model.trim()}, ${threads} of ${availableParallelism()} cores. Medians of ${rounds} rounds, and their range.`,
);
for (const part of command.processedArgs[0]) await PARTS[part]();
