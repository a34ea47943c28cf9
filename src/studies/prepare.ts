// Checks a draft against its data, and fills in all that it leaves to defaults.
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { MOST_RUNS, tooManyRuns } from './configurations';
import type { StudyInputs } from './design';
import { prepareGrading } from './prepare-grading';
import { prepareTracing } from './prepare-tracing';
import type { Study, StudyDraft } from './study';

function refuseRepeats(what: string, names: string[]): void {
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  if (repeated.length > 0) throw new Refusal(`Two ${what} are called ${someOf(repeated)}. Rename one.`);
}

/** Refuses whatever would stop a run of the study, before any starts. */
export async function prepareStudy(draft: StudyDraft, inputs: StudyInputs): Promise<Study> {
  const labels = draft.arms.map(({ label }) => label);
  const names = draft.sets.map(({ name }) => name);
  refuseRepeats('models', labels);
  refuseRepeats('data sets', names);
  const study = await (draft.kind === 'tracing' ? prepareTracing(draft, inputs) : prepareGrading(draft, inputs));
  const foldCount = study.kind === 'tracing' ? study.sets.flatMap(({ folds }) => folds).length : 1;
  const runs = foldCount * study.configurations.length * study.seeds.length;
  if (runs > MOST_RUNS) throw tooManyRuns(runs);
  return study;
}
