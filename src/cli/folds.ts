import { Command, Option } from 'commander';
import { protocols } from '../tracing/protocols';
import { parseWhole } from './flag-values';
import { addImportFlags } from './import-flags';
import type { FoldFlags } from './study/folds';

export const foldsCommand = new Command('folds')
  .description("write a study's splits as CSV files, for a model of your own to predict")
  .argument('<files...>', 'a study file, a study that was exported with its data, or with --protocol a log')
  .requiredOption('--out <folder>', 'where to write the files')
  .option('--data <paths...>', "files or folders that hold the study's data, if the workspace does not")
  .optionsGroup('For a log:')
  .addOption(new Option('--protocol <name>', 'how to split it').choices(protocols.map(({ name }) => name)))
  .option('--folds <count>', 'how many folds to make when the files give none (default: 5)', parseWhole)
  .option('--seeded-folds', 'make folds even though the files give their own split')
  .option('--test-from <date>', 'where a split by time starts its test (default: the last fifth of the responses)')
  .action(async (paths: string[], flags: FoldFlags) => (await import('./study/folds')).writeFolds(paths, flags));
addImportFlags(foldsCommand);
