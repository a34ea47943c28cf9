// Scores the shipped graders on the test splits in TRACEMARK_DATA, for docs/results.md. Nothing is chosen on these.
import { Argument, Command, Option } from 'commander';
import { alignColumns } from '../src/cli/columns';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../src/grading/models/bases';
import { openShipped } from './ready-grader/open-shipped';
import { SCORES } from './ready-grader/scores';

const GRADERS = [WORD_OVERLAP, READY_SMALL, READY_MULTILINGUAL, READY];

const command = new Command()
  .addArgument(new Argument('[graders...]').choices(GRADERS).default(GRADERS))
  .addOption(new Option('--only <scores...>').choices(Object.keys(SCORES)).default(Object.keys(SCORES)))
  .requiredOption('--data <folder>', 'the benchmark data', process.env.TRACEMARK_DATA)
  .option('--checkpoints <folder>', 'keep what the frozen bases have read here, and resume from it')
  .parse();
const { data, only, checkpoints } = command.opts();

for (const name of command.processedArgs[0]) {
  const suggester = await openShipped(name, checkpoints);
  console.log(`\n${name}`);
  for (const score of only) console.log(alignColumns(await SCORES[score](suggester, data)));
  await suggester.release();
}
