import { Refusal } from '../../common/refusal';
import { runsOf } from '../../studies/runs';
import { runGradingDomains } from './grading-run';
import { StudyFolder } from './study-folder';
import { runTracingFold } from './tracing-run';

interface StudyRunInput {
  folder: string;
  key: string;
  modelsFolder: string;
  device?: string;
  /** How many cores the run may use. */
  threads?: number;
}

const REPORT_MILLISECONDS = 250;

/** Performs one run of a study, from its checkpoint if it has one, and stores it in the study's folder. */
export async function performRun(
  { key, threads, ...input }: StudyRunInput,
  onProgress: (fraction: number) => void,
): Promise<void> {
  if (threads) process.env.TRACEMARK_THREADS = String(threads);
  const started = performance.now();
  const folder = new StudyFolder(input.folder);
  const study = folder.read();
  const run = runsOf(study).find((candidate) => candidate.key === key);
  if (!run) throw new Refusal(`The study in ${folder.path} has no run ${key}.`);
  let reportedAt = 0;
  const onFraction = (fraction: number): void => {
    if (performance.now() < reportedAt + REPORT_MILLISECONDS) return;
    reportedAt = performance.now();
    onProgress(fraction);
  };
  await folder.finish(key, async (into) => {
    const context = { ...input, folder, run, into, onFraction };
    const outcome = await (study.kind === 'tracing'
      ? runTracingFold(study, context)
      : runGradingDomains(study, context));
    return { ...outcome, seconds: (performance.now() - started) / 1000 };
  });
}
