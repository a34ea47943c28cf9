import { availableParallelism, cpus } from 'node:os';
import { join } from 'node:path';
import { Argument, Command } from 'commander';
import * as peers from './against-peers';
import { reportDevices } from './devices';
import { reportEffort } from './effort';
import { reportMemory } from './memory';
import { reportRules } from './rules';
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
  rules: () => reportRules(rounds),
  scale: reportScale,
  spaced: async () => (await import('./spaced')).reportSpacedPractice(only),
  library: async () => (await import('./library')).reportLibrary(only),
  memory: () => withData(() => reportMemory(data, answers, epochs, only)),
  effort: () => withData(() => reportEffort(data, checkpoints)),
  // Loaded late, since it needs Playwright and the other parts do not.
  keys: async () => (await import('./key-press')).reportKeyPresses(rounds),
  team: async () => (await import('./team')).reportTeam(),
  feedback: async () => (await import('./feedback')).reportFeedback(rounds),
  results: async () => (await import('./results')).reportResults(rounds),
  search: async () => (await import('./search')).reportSearches(rounds),
  analysis: async () => (await import('./analysis')).reportAnalysis(rounds),
  breakdown: async () => (await import('./breakdown')).reportBreakdown(),
  devices: () => reportDevices({ data, rounds, epochs, only }),
};

const command = new Command()
  .addArgument(new Argument('[parts...]', 'what to measure').choices(Object.keys(PARTS)).default(Object.keys(PARTS)))
  .option('--rounds <count>', 'turns for each side', Number, 3)
  .option('--epochs <count>', 'of a fold', Number, 10)
  .option(
    '--threads <count>',
    'for both sides, except in "devices" (default: every core)',
    Number,
    availableParallelism(),
  )
  .option(
    '--only <pattern>',
    'of the works in "devices", "library", "memory" and "spaced", those whose titles match',
    (text) => new RegExp(text),
  )
  .option('--checkpoints <folder>', 'where "effort" keeps what the ready grader has read, and resumes from')
  .parse();
const { rounds, epochs, threads, only, checkpoints } = command.opts();

console.log(
  `${cpus()[0].model.trim()}, ${threads} of ${availableParallelism()} cores. Medians of ${rounds} rounds, and their range.`,
);
for (const part of command.processedArgs[0]) {
  // Devices are compared as a user meets them, with the threads that Tracemark takes by itself.
  process.env.TRACEMARK_THREADS = part === 'devices' ? '' : String(threads);
  process.env.OMP_NUM_THREADS = String(threads);
  await PARTS[part]();
}
