import { Refusal } from '../../common/refusal';
import { distinctRuns, runsOf } from '../../studies/runs';
import type { Study } from '../../studies/study';
import { runGradingDomains } from './grading-run';
import { scoreOutsideFold } from './outside/outside-run';
import type { Outcome, RunContext } from './run-context';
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

function outcomeOf(study: Study, context: RunContext): Promise<Outcome> {
  if (study.kind === 'grading') return runGradingDomains(study, context);
  return (context.run.predictions ? scoreOutsideFold : runTracingFold)(study, context);
}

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
    const outcome = await outcomeOf(study, context);
    return { ...outcome, seconds: (performance.now() - started) / 1000 };
  });
}

/** Scores the outside rows that are still unscored. That takes moments, so it need not wait in any queue. */
export async function performOutsideRuns(folder: string): Promise<void> {
  const study = new StudyFolder(folder).read();
  for (const { key, predictions } of distinctRuns(study))
    if (predictions) await performRun({ folder, key, modelsFolder: '' }, () => {});
}
