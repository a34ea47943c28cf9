import { basename } from 'node:path';
import { Command } from 'commander';
import { Refusal } from '../common/refusal';
import { RESOURCES } from '../common/resources';
import { restorerIn } from '../features/backups/restorer';
import { withSnapshot } from '../features/backups/snapshot';
import { sum } from '../statistics/summary';
import { csvLines } from '../tables/write-csv';
import { defaultWorkspaceFolder } from '../workspace/default-folder';
import { backupsFolderIn } from '../workspace/layout';
import { inWorkspace } from './in-workspace';
import { WORKSPACE_FILE } from './output/file-kinds';
import { prepareOutput } from './output/output-file';
import { standardOutput } from './output/standard-output';
import { withProgress } from './progress';

function reportEarlierState(name: string | null): void {
  if (name) console.error(`The state before is kept among the backups, as ${name}.`);
}

/** A restore or an import may change the grader that makes the suggestions. */
async function reportGraderChange(): Promise<void> {
  const { AvailableGraders } = await import('../features/graders/available-graders');
  const news = await inWorkspace((workspace) => new AvailableGraders(workspace, RESOURCES).noticeOfChange());
  if (news) console.error(news);
}

async function listBackups(): Promise<void> {
  const { describeBackups } = await import('../features/backups/backup-contents');
  const rows = describeBackups(backupsFolderIn(defaultWorkspaceFolder())).map(({ name, reason, savedAt, holds }) => {
    const assignments = holds?.classes.flatMap((each) => each.assignments) ?? [];
    const marks = sum(assignments.map((assignment) => assignment.marks));
    const counts = holds
      ? [holds.classes.length, assignments.length, marks, holds.textbooks.length]
      : Array(4).fill(null);
    return [name, reason, new Date(savedAt).toISOString(), ...counts];
  });
  standardOutput.write(
    csvLines([['name', 'reason', 'saved', 'classes', 'assignments', 'marks', 'textbooks'], ...rows]),
  );
}

async function restore(given?: string): Promise<void> {
  const { latestSoundBackup, restoreBackup } = await import('../features/backups/recovery');
  const folder = defaultWorkspaceFolder();
  const name = given ?? latestSoundBackup(folder)?.name;
  if (!name) throw new Refusal(`${backupsFolderIn(folder)} has no backup that can be opened.`);
  const before = await restoreBackup(folder, name);
  console.error(`Restored ${name}.`);
  reportEarlierState(before);
  await reportGraderChange();
}

async function exportTo(file: string): Promise<void> {
  const output = await prepareOutput(file, WORKSPACE_FILE);
  const { packWorkspace } = await import('../features/backups/workspace-file');
  await inWorkspace((workspace) =>
    withProgress(({ show, signal }) =>
      withSnapshot(workspace, (snapshot) =>
        output.writeWith((path) =>
          packWorkspace({ ...snapshot, path, signal }, (fraction) => show(fraction, 'packing')),
        ),
      ),
    ),
  );
}

async function importFrom(path: string): Promise<void> {
  const { unpackWorkspace } = await import('../features/backups/workspace-file');
  const before = await inWorkspace((workspace) =>
    withProgress(({ show, signal }) =>
      restorerIn(workspace).fromFolder(basename(path), (into) =>
        unpackWorkspace({ path, into, signal }, (fraction) => show(fraction, 'unpacking')),
      ),
    ),
  );
  reportEarlierState(before);
  await reportGraderChange();
}

export const workspaceCommand = new Command('workspace').description(
  'restore a backup, or move the workspace as one file',
);
workspaceCommand.command('backups').description('list the backups as CSV, newest first').action(listBackups);
workspaceCommand
  .command('restore')
  .description('restore a backup, also when the database is damaged or missing')
  .argument('[name]', 'from "tracemark workspace backups" (default: the newest that can be opened)')
  .action(restore);
workspaceCommand
  .command('export')
  .description('write the whole workspace to one file')
  .argument('<file>', 'such as term-1.tracemark')
  .action(exportTo);
workspaceCommand
  .command('import')
  .description(
    "open an exported file: its classes, marks and textbooks replace this workspace's, and the rest is added",
  )
  .argument('<file>')
  .action(importFrom);
