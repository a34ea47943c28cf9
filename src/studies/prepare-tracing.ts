import { Refusal } from '../common/refusal';
import { findModel, parseSettings } from '../tracing/models';
import { planRun, type RunPlan } from '../tracing/plan';
import { type Draft, expandDesign, type Settings, type StudyInputs, withSubject } from './design';
import { tracingSeconds } from './effort';
import { storedSplitOf } from './set-split';
import { benchmarkIdOf } from './published';
import type { Study } from './study';

export async function prepareTracing(draft: Draft<'tracing'>, inputs: StudyInputs): Promise<Study> {
  const plans: RunPlan[] = [];
  const sets = [];
  for (const { name, log: source, ...split } of draft.sets) {
    const { data: log, ...stored } = await inputs.find('log', source, name);
    const plan = withSubject(name, () => planRun(log, { model: 'bidkt', ...split, foldCount: draft.foldCount }));
    const all = plan.folds.map(({ fold }) => fold);
    const folds = all.filter((fold) => draft.folds?.includes(fold) ?? true);
    if (folds.length === 0) throw new Refusal(`${name} has none of the chosen folds. It has: ${all.join(', ')}.`);
    plans.push(plan);
    const benchmark = split.useGivenSplit === false ? undefined : benchmarkIdOf(log, plan.protocol);
    sets.push({ name, log: stored, ...storedSplitOf(log, plan, split.useGivenSplit), folds, benchmark });
  }
  const used = sets.flatMap(({ folds }) => folds);
  const missing = draft.folds?.find((fold) => !used.includes(fold));
  if (missing !== undefined) throw new Refusal(`No data set in this study has a fold ${missing}.`);

  const complete = (name: string, given: Settings): object => {
    const model = findModel(name);
    const settings = parseSettings(model, given);
    plans.forEach(({ log }, set) => withSubject(draft.sets[set].name, () => model.checkLog?.(settings, log)));
    return settings;
  };
  return {
    ...draft,
    sets,
    ...expandDesign(draft, complete, (model, settings) => plans.map((plan) => tracingSeconds(plan, model, settings))),
  };
}
