import { Command } from 'commander';
import { csvLines } from '../tables/write-csv';
import { inWorkspace } from './in-workspace';
import { standardOutput } from './output/standard-output';

export const marksCommand: Command = new Command('marks')
  .description("print the workspace's answers and their marks as CSV")
  .argument('[class]', "a class's name (default: every class)")
  .option('--section <name>', "only this section's students")
  .action(async (className: string | undefined, { section }: { section?: string }) => {
    const { forSection, readMarkBooks } = await import('../features/exports/store');
    const { answerRowsAcross } = await import('../classroom/export/mark-tables');
    const books = await inWorkspace((workspace) => readMarkBooks(workspace, className));
    standardOutput.write(csvLines(answerRowsAcross(section === undefined ? books : forSection(books, section))));
  });
