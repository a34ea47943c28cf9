// Rebuilds the graders in resources/ from the training splits in TRACEMARK_DATA. See docs/ready-grader.md.
import { Argument, Command } from 'commander';
import { describeEvaluation } from '../src/cli/describe-evaluation';
import { collectSetting } from '../src/cli/flag-values';
import { terminalStore } from '../src/cli/model-store';
import { withProgress } from '../src/cli/progress';
import { runStage } from '../src/cli/stage-flags';
import { openCheckpoint } from '../src/grading/bert/load';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from '../src/grading/models/bases';
import { findOnHub, openModel, shippedFile } from '../src/grading/models/open-model';
import { writeSavedModel } from '../src/grading/models/saved-model';
import { evaluateModel } from '../src/grading/train-grader';
import { buildEntailment, readExamples } from './ready-grader/build-entailment';
import { allOf, buildSmallGrader, buildWordOverlap, SMALL_BASE } from './ready-grader/build-small';
import { describeHeldOut } from './ready-grader/describe-held-out';
import { entailmentCorpus } from './ready-grader/entailment-corpus';
import { RECIPES } from './ready-grader/recipes';
import { smallCorpus } from './ready-grader/small-corpus';
import { openReader } from './ready-grader/stored-states';

const GRADERS = [READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP];

const command = new Command()
  .addArgument(new Argument('[graders...]').choices(GRADERS).default(GRADERS))
  .requiredOption('--data <folder>', 'the benchmark data', process.env.TRACEMARK_DATA)
  .option('--base <model>', `the model to adapt for ${READY_SMALL}`, SMALL_BASE)
  .option('--set <key=value>', `a fine-tuning setting for ${READY_SMALL}`, collectSetting, {})
  .option('--checkpoints <folder>', 'keep checkpoints and what the bases have read here, and resume from them')
  .parse();
const flags = command.opts();

async function buildFrozen(name: keyof typeof RECIPES): Promise<void> {
  const { base, languages, settings } = RECIPES[name];
  const { folder } = await findOnHub(base, terminalStore(true));
  const examples = await entailmentCorpus(flags.data, languages.length > 1);
  const reader = await openReader(await openCheckpoint(folder), base.revision, settings, flags.checkpoints);
  const read = await withProgress(({ signal, show }) =>
    readExamples(reader, examples, settings.overlap, (fraction) => {
      signal.throwIfAborted();
      show(fraction, 'reading');
    }),
  );
  await reader.release();
  const { model, heldOut } = await buildEntailment(read, settings);
  await writeSavedModel(shippedFile(name), { base: { kind: 'hub', ...base }, languages, ...model });
  console.log(`${name}\n\n${describeHeldOut(heldOut, model.entailment)}\n`);
}

async function buildSmall(): Promise<void> {
  const corpus = await smallCorpus(flags.data);
  const base = await openModel(flags.base, terminalStore(true));
  const small = await runStage(flags, (options) => buildSmallGrader(base, corpus, flags.set, options));
  await writeSavedModel(shippedFile(READY_SMALL), small.saved);
  const evaluation = await evaluateModel(small, corpus.validation.real);
  console.log(`${READY_SMALL}, on the validation questions\n\n${describeEvaluation(evaluation)}\n`);
}

async function buildBaseline(): Promise<void> {
  const { training, validation } = await smallCorpus(flags.data);
  await writeSavedModel(shippedFile(WORD_OVERLAP), buildWordOverlap([...allOf(training), ...allOf(validation)]));
}

for (const name of command.processedArgs[0])
  await (name === WORD_OVERLAP ? buildBaseline() : name === READY_SMALL ? buildSmall() : buildFrozen(name));
