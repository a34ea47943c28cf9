// Rebuilds the graders in resources/ from the training splits in TRACEMARK_DATA. See docs/ready-grader.md.
import { Command } from 'commander';
import { describeEvaluation } from '../src/cli/describe-evaluation';
import { collectSetting } from '../src/cli/flag-values';
import { terminalStore } from '../src/cli/model-store';
import { runStage } from '../src/cli/stage-flags';
import { READY, WORD_OVERLAP } from '../src/grading/models/bases';
import { openModel, shippedFile } from '../src/grading/models/open-model';
import { writeSavedModel } from '../src/grading/models/saved-model';
import { evaluateModel } from '../src/grading/train-grader';
import { allOf, buildReadyGrader, buildWordOverlap, READY_BASE } from './ready-grader/build';
import { readyCorpus } from './ready-grader/corpus';

const flags = new Command()
  .requiredOption('--data <folder>', 'the benchmark data', process.env.TRACEMARK_DATA)
  .option('--base <model>', 'the model to adapt', READY_BASE)
  .option('--set <key=value>', 'a fine-tuning setting', collectSetting, {})
  .option('--checkpoints <folder>', 'keep checkpoints here, and resume from them')
  .parse()
  .opts();

const corpus = await readyCorpus(flags.data);
await writeSavedModel(
  shippedFile(WORD_OVERLAP),
  buildWordOverlap([...allOf(corpus.training), ...allOf(corpus.validation)]),
);
const base = await openModel(flags.base, terminalStore(true));
const ready = await runStage(flags, (options) => buildReadyGrader(base, corpus, flags.set, options));
await writeSavedModel(shippedFile(READY), ready.saved);
console.log(
  `On the validation questions:\n\n${describeEvaluation(await evaluateModel(ready, corpus.validation.real))}`,
);
