import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { exportLog } from '../tracing/import/export-log';
import { addImportFlags, type ImportFlags, readLog } from './import-flags';

export const convertCommand: Command = addImportFlags(
  new Command('convert')
    .description('print what an import would store, as CSV')
    .argument('<files...>', 'the files or folders of one log, gzipped or not'),
).action(async (paths: string[], flags: ImportFlags) => {
  const { log } = await readLog(paths, flags);
  await pipeline(exportLog(log), process.stdout, { end: false }).catch((error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code !== 'EPIPE') throw error;
  });
});
