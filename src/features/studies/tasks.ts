import { formOf } from '../../common/settings';
import { experimentSettings } from '../../grading/experiment';
import { bases } from '../../grading/models/bases';
import { SHIPPED_GRADERS, shippedRow, shippedSettings } from '../../grading/models/shipped-rows';
import { prepareStudy } from '../../studies/prepare';
import { presets } from '../../studies/presets';
import { distinctRuns } from '../../studies/runs';
import { predictionSourcesOf, sourcesOf, type Study, type StudyDraft } from '../../studies/study';
import type { StudyFile } from '../../studies/study-file';
import { removeFolder } from '../../workspace/folders';
import { readStudyFile } from './archive';
import { MissingData } from './missing-data';
import { readPredictions, storePredictions } from './outside/stored-predictions';
import { StudyFolder } from './study-folder';
import { dataFinder, type DataPlaces, NOWHERE, studyInputs } from './study-inputs';
import type { LackOfData, StudyChoices, StudyDetails } from './types';

interface DraftInput {
  draft: StudyDraft;
  places: DataPlaces;
  modelsFolder: string;
}

export function choices(): StudyChoices {
  return {
    presets,
    bases,
    gradingSettings: formOf(experimentSettings),
    shipped: SHIPPED_GRADERS.map(({ grader, title }) => ({ name: shippedRow(grader), title })),
    shippedSettings: formOf(shippedSettings),
  };
}

function prepareInto({ draft, places, modelsFolder }: DraftInput, into?: StudyFolder): Promise<Study> {
  return prepareStudy(draft, studyInputs(places, { cacheFolder: modelsFolder }, into));
}

export const prepare = (input: DraftInput): Promise<Study> => prepareInto(input);

function detailsOf(study: Study): StudyDetails {
  return { kind: study.kind, sets: study.sets.map(({ name }) => name), runs: distinctRuns(study).length };
}

/** Missing data is a result, because an error keeps only its message on its way out of a worker. */
export async function create(input: DraftInput & { folder: string }): Promise<StudyDetails | LackOfData> {
  const folder = new StudyFolder(input.folder);
  try {
    const study = await prepareInto(input, folder);
    await folder.write(study);
    return detailsOf(study);
  } catch (error) {
    if (error instanceof MissingData) return { missingData: error.message };
    throw error;
  }
}

/** Gives the folder that an archive was unpacked to, if the file is one. */
export async function read(input: { path: string; scratch: string }): Promise<{ file: StudyFile; unpacked?: string }> {
  const { file, unpacked } = await readStudyFile(input.path, input.scratch);
  return { file, unpacked: unpacked?.path };
}

/** Keeps an archive's study as it was prepared, so that its runs still count under another version. */
export async function storeUnpacked({
  unpacked,
  folder: path,
}: {
  unpacked: string;
  folder: string;
}): Promise<StudyDetails> {
  const from = new StudyFolder(unpacked);
  const folder = new StudyFolder(path);
  const study = from.read();
  const find = dataFinder({ ...NOWHERE, studies: [unpacked] }, folder);
  for (const { kind, source } of sourcesOf<{ hash: string }>(study)) await find(kind, source, study.name);
  for (const { hash } of predictionSourcesOf(study))
    await storePredictions(await readPredictions(from, `${hash}`), folder);
  await folder.reuseRuns(study, from);
  await folder.write(study);
  await removeFolder(unpacked);
  return detailsOf(study);
}
