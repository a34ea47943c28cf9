// The run of an outside row: it trains nothing, and scores the study's copy of the predictions.
import { score } from '../../../statistics/scores';
import type { TracingStudy } from '../../../studies/study';
import { planOfSet } from '../../../studies/set-plan';
import { foldRows } from '../../../tracing/fold-rows';
import { outcomesOf } from '../../../tracing/scoring';
import type { Outcome, RunContext } from '../run-context';
import { storeTestPredictions } from '../tracing-run';
import { readPredictions } from './stored-predictions';

export async function scoreOutsideFold(study: TracingStudy, { folder, run, into }: RunContext): Promise<Outcome> {
  const [set] = run.sets;
  const plan = planOfSet(study, set, await folder.readData('log', study.sets[set].log.hash), {
    folds: [run.fold as number],
  });
  const { test, valid } = foldRows(plan, plan.folds[0]);
  const given = await readPredictions(folder, (run.predictions as string[])[0]);
  const scores = await storeTestPredictions(into, plan.log, run.fold as number, { ...test, chances: given.test });
  const validation = given.valid.length > 0 ? score(outcomesOf(plan.log, valid), given.valid).auc : null;
  const verdicts = given.test.every((chance) => chance === 0 || chance === 1)
    ? ['An outside row predicts only 0 and 1. AUC and log loss need the chances, before they are rounded.']
    : [];
  return { scores: [{ ...scores, validation }], notes: [...plan.notes, ...verdicts] };
}
