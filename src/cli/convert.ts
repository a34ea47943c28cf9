import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { exportLog, needsSteps } from '../tracing/import/export-log';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';

export const convertCommand: Command = addImportFlags(
  new Command('convert')
    .description('print what an import would store, as CSV')
    .argument('<files...>', 'the files or folders of one log, gzipped or not')
    .option('--steps', "add a column that numbers each student's rows, so that no later import merges or sorts them"),
).action(async (paths: string[], flags: ImportFlags & { steps?: boolean }) => {
  const { log } = await readLog(paths, flags);
  if (!flags.steps && needsSteps(log)) {
    console.error(
      'Importing this output again would merge or sort some rows by their times. Add --steps to prevent that.',
    );
  }
  await pipeline(exportLog(log, flags.steps), process.stdout, { end: false });
});
