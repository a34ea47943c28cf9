import { Command, Option } from 'commander';
import { parseWhole } from './flag-values';
import type { StudyFlags } from './study/flags';

export const studyCommand = new Command('study')
  .description('run or resume a study, and write its tables and figures')
  .argument('<file>', 'a study file, or a study that was exported with its data')
  .addOption(new Option('--on <where>', 'where the runs go').choices(['local', 'slurm']).default('local'))
  .option('--out <folder>', 'where to keep the runs and write the results (default: FILE.results)')
  .option('--data <paths...>', "files or folders that hold the study's data, if the workspace does not")
  .option('--download', "agree to downloading a grader's base")
  .option('--rerun', "perform an exported study's finished runs again, and compare the scores")
  .option('--dry-run', 'check the study, and print its number of runs and a guess at their time')
  .option('--device <name>', 'auto (the default), cpu, gpu or cuda; see "tracemark devices"')
  .option(
    '--cores <count>',
    'how many to use: in all (default: every one), or for each Slurm task (default: 1)',
    parseWhole,
  )
  .optionsGroup('On Slurm:')
  .option('--partition <name>', 'the partition')
  .option('--time <limit>', "each task's time limit, such as 2:00:00")
  .option('--memory <size>', "each task's memory, such as 4G")
  .option('--gpus <count>', 'GPUs for each task', parseWhole)
  .option(
    '--sbatch <option>',
    'a further option, such as --sbatch=--account=lab; repeatable',
    (text, earlier: string[] = []) => [...earlier, text],
  )
  .option('--retries <count>', 'how often an unfinished run is submitted again (default: 2)', parseWhole)
  .action(async (path: string, flags: StudyFlags) => (await import('./study/run')).runStudyFile(path, flags));

/** What each task of a Slurm job array runs. */
export const studyTaskCommand = new Command('study-task')
  .argument('<folder>')
  .argument('<array>')
  .requiredOption('--models <folder>')
  .option('--device <name>')
  .action(async (folder: string, arrayId: string, flags: { models: string; device?: string }) =>
    (await import('./study/slurm')).performSlurmTask(folder, arrayId, flags),
  );
