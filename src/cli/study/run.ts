import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { formatDistanceStrict } from 'date-fns/formatDistanceStrict';
import { Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { checkDeviceName } from '../../engine/devices';
import { writeArchive } from '../../features/studies/archive';
import { differences } from '../../features/studies/export-tasks';
import { estimateRemaining, runLocally } from '../../features/studies/run-locally';
import type { StudyFolder } from '../../features/studies/study-folder';
import { upgradeStudy } from '../../features/studies/upgrade-tasks';
import { documentsOf } from '../../studies/export/documents';
import { verdictOn } from '../../studies/rerun';
import { resultsOf } from '../../studies/results';
import { distinctRuns, needsUpgrade, runLabel, type RunRecords } from '../../studies/runs';
import type { Study } from '../../studies/study';
import { encodeStudyFile } from '../../studies/study-file';
import { modelsFolder } from '../../workspace/default-folder';
import { replaceWith } from '../output/output-file';
import { withProgress } from '../progress';
import { shell } from '../shell';
import type { StudyFlags } from './flags';
import { prepareFile } from './prepare';
import { followOnSlurm } from './slurm';
import { resultsFolderOf } from './study-file';

const SLURM_FLAGS = ['partition', 'time', 'memory', 'gpus', 'sbatch', 'retries'] as const;

function checkFlags(flags: StudyFlags): void {
  const misplaced = SLURM_FLAGS.find((flag) => flags[flag] !== undefined);
  if (misplaced && flags.on !== 'slurm') throw new Refusal(`--${misplaced} needs --on slurm.`);
  if (flags.cores === 0) throw new Refusal('--cores must be 1 or more.');
  checkDeviceName(flags.device ?? 'auto');
}

function describePlan(study: Study, folder: StudyFolder, { cores, on }: StudyFlags): string {
  const { runs, reused, seconds, lanes } = estimateRemaining(study, folder.finishedKeys(), on === 'slurm' ? 1 : cores);
  const time = `roughly ${formatDistanceStrict(0, seconds * 1000)} ${on === 'slurm' ? 'of one core' : `with ${lanes} at a time`}`;
  return `${study.name}: ${countOf(runs, 'run')}, ${reused} already finished${reused < runs ? `; ${time}` : ''}.`;
}

function runHere(folder: StudyFolder, { cores, device }: StudyFlags): Promise<unknown> {
  return withProgress(({ signal, show }) =>
    runLocally(folder, {
      spawn: shell.spawnWorker,
      modelsFolder: modelsFolder(),
      cores,
      device,
      signal,
      onProgress: ({ fraction, done, total, failed, secondsLeft }) =>
        show(fraction, `${done} of ${total} done${failed > 0 ? `, ${failed} failed` : ''}`, secondsLeft),
    }),
  );
}

/** Writes the tables, figures and archive, and prints the tables. */
async function writeResults(study: Study, folder: StudyFolder, records: RunRecords): Promise<void> {
  const results = resultsOf(study, records);
  const among = study.arms.length > 1 ? 'arms' : 'configurations';
  const comparison = await withProgress(({ signal, show }) =>
    differences({ folder: folder.path, among, baseline: 0 }, (fraction) => {
      signal.throwIfAborted();
      show(fraction, 'resampling');
    }),
  );
  const documents = {
    ...documentsOf(study, results, comparison, records),
    'rerun.json': encodeStudyFile(study, records),
  };
  for (const [name, content] of Object.entries(documents))
    await replaceWith(join(folder.path, name), (temporary) => writeFile(temporary, content));
  await replaceWith(join(folder.path, 'study.zip'), (temporary) => writeArchive(temporary, folder));
  const tables = Object.entries(documents).flatMap(([name, content]) => (name.endsWith('.md') ? [content] : []));
  console.log(tables.join('\n').trimEnd());
  for (const note of results.notes) console.error(note);
  console.error(`Wrote the tables and figures to ${folder.path}. The app opens study.zip there.`);
}

export async function runStudyFile(path: string, flags: StudyFlags): Promise<void> {
  checkFlags(flags);
  const folder = resultsFolderOf(path, flags.out);
  const { file, study } = await prepareFile(path, folder, flags);
  if (flags.dryRun) {
    for (const note of study.configurations.flatMap(({ notes = [] }) => notes)) console.error(note);
    for (const caveat of (study.kind === 'grading' && study.caveats) || []) console.error(caveat);
    return console.log(describePlan(study, folder, flags));
  }
  console.error(describePlan(study, folder, flags));

  await (flags.on === 'slurm' ? followOnSlurm(folder, flags) : runHere(folder, flags));
  let records = folder.records();
  if (needsUpgrade(study, records)) {
    await upgradeStudy(folder.path);
    records = folder.records();
  }
  await writeResults(study, folder, records);
  const rerun = verdictOn(file, study, records);
  if (rerun) console.error([...rerun.differences, rerun.summary].join('\n'));
  const failures = folder.failures();
  const failed = distinctRuns(study).filter(({ key }) => failures.has(key));
  for (const run of failed) console.error(`${runLabel(study, run)}: ${failures.get(run.key)}`);
  if (failed.length > 0) throw new Refusal(`${countOf(failed.length, 'run')} failed. The same command tries again.`);
  if (rerun?.outcome === 'differed') throw new Refusal('The rerun did not match the scores that the file records.');
}
