// Checks a draft against its data, and fills in all that it leaves to defaults.
import { Refusal } from '../common/refusal';
import { someOf } from '../common/wording';
import { MOST_RUNS, tooManyRuns } from './configurations';
import type { DataStore } from './data-hash';
import type { StudyInputs } from './design';
import { withOutsideRow } from './outside/outside-row';
import type { SplitData } from './outside/split-data';
import { splitsOf } from './outside/splits';
import { prepareGrading } from './prepare-grading';
import { prepareTracing } from './prepare-tracing';
import type { Study, StudyDraft } from './study';

function refuseRepeats(what: string, names: string[]): void {
  const repeated = names.filter((name, index) => names.indexOf(name) !== index);
  if (repeated.length > 0) throw new Refusal(`Two ${what} are called ${someOf(repeated)}. Rename one.`);
}

/** The study without its outside rows, and the data that was found for it. */
async function prepareTrained(draft: StudyDraft, given: StudyInputs): Promise<{ study: Study; data: DataStore }> {
  const names = draft.sets.map(({ name }) => name);
  refuseRepeats('data sets', names);
  const found = new Map<string, unknown>();
  const inputs: StudyInputs = {
    ...given,
    async find(kind, source, name) {
      const result = await given.find(kind, source, name);
      found.set(result.hash, result.data);
      return result;
    },
  };
  const trained = { ...draft, arms: draft.arms.filter(({ predictions }) => !predictions) };
  const study = await (trained.kind === 'tracing' ? prepareTracing(trained, inputs) : prepareGrading(trained, inputs));
  const foldCount = study.kind === 'tracing' ? study.sets.flatMap(({ folds }) => folds).length : 1;
  const runs = foldCount * study.configurations.length * study.seeds.length;
  if (runs > MOST_RUNS) throw tooManyRuns(runs);
  return { study, data: { readData: async (_, hash) => found.get(hash) as never } };
}

/** Needs only the draft's data, so it works before any model has been downloaded or any prediction made. */
export async function splitsOfDraft(draft: StudyDraft, inputs: StudyInputs): Promise<SplitData[]> {
  const { study, data } = await prepareTrained({ ...draft, arms: [], vary: { mode: 'grid', settings: {} } }, inputs);
  return splitsOf(study, data);
}

/** Refuses whatever would stop a run of the study, before any starts. */
export async function prepareStudy(draft: StudyDraft, inputs: StudyInputs): Promise<Study> {
  const labels = draft.arms.map(({ label }) => label);
  refuseRepeats('models', labels);
  const trained = await prepareTrained(draft, inputs);
  let { study } = trained;
  let sets: SplitData[] | undefined;
  for (const [position, arm] of draft.arms.entries()) {
    if (!arm.predictions) continue;
    sets ??= await splitsOf(study, trained.data);
    study = await withOutsideRow(study, arm, position, sets, inputs.findPredictions);
  }
  return study;
}
