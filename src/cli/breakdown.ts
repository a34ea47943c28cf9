import { existsSync, statSync } from 'node:fs';
import { Command, Option } from 'commander';
import type { Breakdown } from '../breakdown/types';
import { breakdownRows } from '../breakdown/wording';
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import type { Narrowing } from '../features/breakdown/types';
import { csvLines } from '../tables/write-csv';
import { describeBreakdown } from './describe-breakdown';
import { parseWhole } from './flag-values';
import { inWorkspace } from './in-workspace';
import { standardOutput } from './output/standard-output';
import { withProgress } from './progress';
import { findRun } from './saved-model';

interface BreakdownFlags extends Narrowing {
  run?: string;
  grader?: string;
  study?: string;
  row?: string;
  dataSet?: string;
  all?: boolean;
  json?: boolean;
  csv?: boolean;
}

type Work = (onProgress: (fraction: number) => void) => Promise<Breakdown>;

function idOf(stored: { id: string; name: string }[], noun: string, wanted: string): string {
  const found = stored.filter(({ id, name }) => name === wanted || id === wanted);
  if (found.length === 1) return found[0].id;
  if (found.length > 1)
    throw new Refusal(
      `More than one ${noun} is called "${wanted}". Give its id: ${someOf(found.map(({ id }) => id))}.`,
    );
  const choices =
    stored.length > 0
      ? ` It has ${someOf(
          stored.map(({ name }) => name),
          20,
        )}.`
      : '';
  throw new Refusal(`The workspace has no ${noun} called "${wanted}".${choices}`);
}

async function studyFolderOf(wanted: string): Promise<string> {
  if (existsSync(wanted) && statSync(wanted).isDirectory()) return wanted;
  if (existsSync(wanted))
    throw new Refusal(`${wanted} is a file. Give the folder of results that "tracemark study" wrote.`);
  const { studiesIn } = await import('../features/studies/store');
  return inWorkspace((workspace) => studiesIn(workspace).folderOf(idOf(studiesIn(workspace).list(), 'study', wanted)));
}

function checkFlags(file: string | undefined, { run, grader, study, row, dataSet, fold, seed }: BreakdownFlags): void {
  if ([file, run, grader, study].filter((source) => source !== undefined).length !== 1)
    throw new Refusal('Give one thing to break down: --run, --grader, --study, or a file of predictions.');
  const [misplaced] = Object.entries({ row, 'data-set': dataSet, seed }).find(([, value]) => value !== undefined) ?? [];
  if (misplaced && study === undefined) throw new Refusal(`--${misplaced} needs --study.`);
  if (fold !== undefined && (run ?? study) === undefined) throw new Refusal('--fold needs --run or --study.');
}

async function workFor(file: string | undefined, flags: BreakdownFlags): Promise<Work> {
  const { run, grader, study, row, dataSet, fold, seed } = flags;
  const tasks = await import('../features/breakdown/tasks');
  const { storedGrader, storedRun } = await import('../features/breakdown/stored-sources');
  if (run !== undefined) {
    const { runsIn } = await import('../features/training/store');
    const stored = await inWorkspace((workspace) =>
      storedRun(workspace, findRun(runsIn(workspace).list(), run).id, fold),
    );
    return (onProgress) => tasks.ofRun(stored, onProgress);
  }
  if (grader !== undefined) {
    const { gradersIn } = await import('../features/graders/store');
    const stored = await inWorkspace((workspace) =>
      storedGrader(workspace, idOf(gradersIn(workspace).list(), 'trained grader', grader)),
    );
    return (onProgress) => tasks.ofGrader(stored, onProgress);
  }
  if (study === undefined) return (onProgress) => tasks.ofPredictionsFile(file as string, onProgress);
  const folder = await studyFolderOf(study);
  return (onProgress) => tasks.ofStudy({ folder, row, set: dataSet, fold, seed }, onProgress);
}

async function breakdown(file: string | undefined, flags: BreakdownFlags): Promise<void> {
  checkFlags(file, flags);
  const work = await workFor(file, flags);
  const result = await withProgress(({ signal, show }) =>
    work((fraction) => {
      signal.throwIfAborted();
      show(fraction, 'resampling');
    }),
  );
  if (!flags.csv) return console.log(flags.json ? JSON.stringify(result) : describeBreakdown(result, flags.all));
  standardOutput.write(csvLines(breakdownRows(result)));
  for (const note of result.notes) console.error(note);
}

export const breakdownCommand = new Command('breakdown')
  .description('show where a model fails: its scores by group, skill or question, length and rarity')
  .argument('[file]', 'predictions that "tracemark train --predictions" wrote')
  .option('--run <name or id>', 'a run that "tracemark runs" lists')
  .option('--grader <name>', 'a grader that was trained in the app')
  .option('--study <folder or name>', 'the results of "tracemark study", or a study in the workspace')
  .option('--row <label>', "which of the study's rows, if it has several")
  .option('--data-set <name>', "which of the study's data sets, if it has several")
  .option('--fold <number>', 'only this fold (default: all, pooled)', parseWhole)
  .option('--seed <number>', "only this one of the study's seeds", parseWhole)
  .option('--all', 'list every skill or question, and not just the ten worst')
  .option('--json', 'print everything as one JSON object')
  .addOption(new Option('--csv', 'print a row for each slice').conflicts('json'))
  .action(breakdown);
