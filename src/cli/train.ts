import { basename } from 'node:path';
import { Command, Option } from 'commander';
import { Refusal } from '../common/refusal';
import { writeDataset } from '../features/datasets/dataset-files';
import { recipeOf, writeRecipe } from '../features/datasets/recipe-files';
import { datasetsIn } from '../features/datasets/store';
import { runsIn } from '../features/training/store';
import { findProtocol, protocols } from '../tracing/protocols';
import type { RunOutcome } from '../tracing/run';
import { setupOf, plainRunName, unusedRunName } from '../tracing/run-name';
import { AS_PUBLISHED, type RunResult, type SettingsPreset } from '../tracing/run-types';
import type { Workspace } from '../workspace/workspace';
import { collectSetting, parseWhole } from './flag-values';
import { withCpuFallback } from './cpu-fallback';
import { describeBreakdown } from './describe-breakdown';
import { addImportFlags } from './import-flags';
import { inWorkspace } from './in-workspace';
import { PREDICTIONS } from './output/file-kinds';
import { prepareOutput } from './output/output-file';
import { readTrainingInput, type SplitFlags, type TrainingInput } from './train-input';

interface TrainFlags extends SplitFlags {
  model?: string;
  preset?: SettingsPreset;
  from?: string;
  fromFold?: number;
  set?: Record<string, unknown>;
  seed?: number;
  device?: string;
  folds?: number;
  fold?: number[];
  testFrom?: string;
  json?: boolean;
  breakdown?: boolean;
  predictions?: string;
  checkpoints?: string;
  save?: string | true;
}

function defaultName(workspace: Workspace, plain: string, result: RunResult): string {
  const runs = runsIn(workspace);
  const stored = runs.list();
  const namesake = stored.find(({ name }) => name === plain);
  const taken = stored.map(({ name }) => name);
  return unusedRunName(plain, setupOf(result), taken, namesake && setupOf(runs.get(namesake.id).result));
}

function save(
  { save: name, preset }: TrainFlags,
  datasetName: string,
  input: TrainingInput,
  outcome: RunOutcome,
): Promise<void> {
  return inWorkspace(async (workspace) => {
    const dataset = await datasetsIn(workspace).addFolder(datasetName, 'files', async (folder) => {
      await writeRecipe(folder, await recipeOf(input.files, input.options));
      return writeDataset(folder, input.log, input.report);
    });
    const plain = plainRunName(outcome.result.model, datasetName, preset);
    const runName = typeof name === 'string' ? name : defaultName(workspace, plain, outcome.result);
    const run = await runsIn(workspace).add(runName, dataset.id, outcome);
    console.error(`Saved in the workspace as "${run.name}" (${run.id}).`);
  });
}

function checkSplitFlags({ valid, test, protocol, seededFolds, folds }: TrainFlags): void {
  if (valid && !test) throw new Refusal('--valid needs --test. Without both, the folds are made for you.');
  if (test && seededFolds)
    throw new Refusal('--seeded-folds would mix the test students with the others. Leave out one of it and --test.');
  if (protocol && findProtocol(protocol).byTime && (test || seededFolds || folds !== undefined))
    throw new Refusal('A split by time has no folds or test students. Leave out --test, --folds and --seeded-folds.');
}

async function train(paths: string[], given: TrainFlags): Promise<void> {
  const flags = { ...given, protocol: given.protocol ?? (given.testFrom === undefined ? undefined : 'time') };
  checkSplitFlags(flags);
  if (flags.fromFold !== undefined && flags.from === undefined) throw new Refusal('--from-fold needs --from.');
  // The output file, the request and the workspace are all checked before training, which may take an hour.
  const inputs = [paths, flags.test, flags.valid, flags.from];
  const predictions =
    flags.predictions === undefined ? undefined : await prepareOutput(flags.predictions, PREDICTIONS, inputs);
  const { describeResult, runInTerminal } = await import('./run-in-terminal');
  const { planRun } = await import('../tracing/plan');
  const { findOrigin } = await import('./train-origin');
  const { defaultModel } = await import('../tracing/models');
  const origin = flags.from === undefined ? undefined : await findOrigin(flags.from, flags.fromFold);
  const input = await readTrainingInput(paths, flags);
  const { set: settings, seed, device, folds: foldCount, fold: folds, testFrom } = flags;
  const split = { protocol: input.protocol, useGivenSplit: !flags.seededFolds, foldCount, folds, testFrom };
  const model = flags.model ?? origin?.model.model ?? defaultModel(input.log.correct.length, settings).name;
  const request = { model, preset: flags.preset, settings, seed, device, origin, ...split };
  const plan = planRun(input.log, request);
  if (foldCount !== undefined && !flags.test && !plan.split.includes('seeded folds'))
    console.error(
      'The files give their own split, so --folds changes nothing. To make folds anyway, add --seeded-folds.',
    );
  if (flags.save) await inWorkspace(() => {});

  const outcome = await withCpuFallback({ device, checkpointFolder: flags.checkpoints }, (options) =>
    runInTerminal(input.log, { ...request, device: options.device }, options.checkpointFolder),
  );
  const printsLast = flags.json && flags.breakdown;
  if (!printsLast) console.log(flags.json ? JSON.stringify(outcome.result) : describeResult(outcome.result));
  await predictions?.write(outcome.predictionsCsv());
  if (flags.save) await save(flags, basename(paths[0]), input, outcome);
  if (!flags.breakdown) return;

  const { breakDown } = await import('../breakdown/break-down');
  const { casesOfOutcome } = await import('../breakdown/tracing-cases');
  const breakdown = await breakDown(await casesOfOutcome(plan, outcome));
  console.log(
    flags.json ? JSON.stringify({ ...outcome.result, breakdown }) : `\n${describeBreakdown(breakdown, true)}`,
  );
}

export const trainCommand = new Command('train')
  .description('train a tracing model and test it, by cross-validation or on a given split')
  .argument('<files...>', 'the log, or its training part if --test is given')
  .option('--model <name>', 'the model (default: bidkt-plus for a large log, else bidkt)')
  .option('--from <run or file>', 'go on training a saved run, or a model file')
  .option('--from-fold <number>', "which fold's model to go on from (default: the run's first)", parseWhole)
  .option('--test <files...>', 'test on these students instead of cross-validating')
  .option('--valid <files...>', 'stop early on these students (default: an eighth of the training students)')
  .addOption(
    new Option('--protocol <name>', 'how to score (default: the one that the files were made for)').choices(
      protocols.map(({ name }) => name),
    ),
  )
  .addOption(
    new Option('--preset <name>', "start from the model's settings in its paper; --set goes on top").choices([
      AS_PUBLISHED,
    ]),
  )
  .option('--set <key=value>', "one of the model's settings; repeatable", collectSetting)
  .option('--seed <number>', 'the seed of training; folds do not depend on it (default: 1)', parseWhole)
  .option('--device <name>', 'auto (the default), cpu, gpu or cuda; see "tracemark devices"')
  .option('--folds <count>', 'how many folds to make when the files give none (default: 5)', parseWhole)
  .option('--seeded-folds', 'make folds even though the files give their own split')
  .option('--test-from <date>', 'where a split by time starts its test (default: the last fifth of the responses)')
  .option('--fold <number>', 'run only this fold; repeatable', (text, earlier: number[] = []) => [
    ...earlier,
    parseWhole(text),
  ])
  .option('--json', 'print the result as one JSON object')
  .option('--breakdown', 'also show where it fails: by group, skill, length of history and rarity of item')
  .option('--predictions <file>', 'write every scored response as CSV')
  .option('--checkpoints <folder>', 'keep checkpoints here; the same command then resumes from them')
  .option('--save [name]', 'store the log, the run and its models in the workspace')
  .action(train);
addImportFlags(trainCommand);
