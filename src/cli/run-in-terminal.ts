// Trains a tracing model under a progress bar, and words its scores.
import { formatScore } from '../common/format-score';
import { countOf } from '../common/wording';
import { FURTHER_SCORES } from '../statistics/further-scores';
import type { Log } from '../tracing/log';
import { planRun, type TrainingRequest } from '../tracing/plan';
import { type RunOutcome, runTracing } from '../tracing/run';
import type { FoldResult, RunResult } from '../tracing/run-types';
import { alignColumns } from './columns';
import { withProgress } from './progress';

export async function runInTerminal(
  log: Log,
  request: TrainingRequest,
  checkpointFolder?: string,
): Promise<RunOutcome> {
  const { protocol, split } = planRun(log, request);
  console.error(`Training ${request.model} under the ${protocol} protocol, on ${split}.`);
  let latest = '';
  const outcome = await withProgress(({ signal, show }) =>
    runTracing(log, request, {
      signal,
      checkpointFolder,
      onProgress({ phase, fold, epoch, fraction, secondsLeft, point }) {
        if (point?.validationAuc) latest = `, validation AUC ${formatScore(point.validationAuc)}`;
        show(fraction, `fold ${fold}, ${phase === 'testing' ? 'testing' : `epoch ${epoch}${latest}`}`, secondsLeft);
      },
    }),
  );
  for (const note of outcome.result.notes) console.error(note);
  return outcome;
}

/** A header, a row per fold, and their mean if there are several. */
export function scoreRows(result: RunResult): string[][] {
  const row = (label: string, scores: FoldResult | RunResult, bestEpoch = ''): string[] => {
    const { accuracy, logLoss, predictions, withoutCopies } = scores;
    const aucs = result.withoutCopies ? [scores.auc, (withoutCopies ?? scores).auc] : [scores.auc];
    const further = FURTHER_SCORES.map((name) => formatScore(scores[name] ?? null));
    return [label, ...[...aucs, accuracy, logLoss].map(formatScore), String(predictions), bestEpoch, ...further];
  };
  const aucHeadings = result.withoutCopies ? ['AUC', 'AUC without copies'] : ['AUC'];
  return [
    [
      'Fold',
      ...aucHeadings,
      'Accuracy',
      'Log loss',
      'Scored',
      'Best epoch',
      'RMSE',
      'AUC within skill',
      'AUC within student',
    ],
    ...result.folds.map((fold) => row(String(fold.fold), fold, `${fold.bestEpoch} of ${fold.epochs}`)),
    ...(result.folds.length > 1 ? [row('Mean', result)] : []),
  ];
}

export function describeResult(result: RunResult): string {
  const { model, origin, protocol, split, seed, device, seconds } = result;
  return [
    `${model}${origin ? ` from ${origin}` : ''}, ${protocol} protocol, ${split}`,
    `Seed ${seed}, ${device}, ${countOf(Math.round(seconds), 'second')}`,
    '',
    alignColumns(scoreRows(result)),
  ].join('\n');
}
