import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { readStudyFile } from '../../features/studies/archive';
import { NoDataGiven } from '../../features/studies/missing-data';
import type { StudyFolder } from '../../features/studies/study-folder';
import { type DataPlaces, NOWHERE, studyInputs } from '../../features/studies/study-inputs';
import { placesIn } from '../../features/studies/study-places';
import { finishedAsStored } from '../../studies/as-stored';
import { prepareStudy } from '../../studies/prepare';
import { allSourcesOf, type Source, type Study, type StudyDraft } from '../../studies/study';
import type { StudyFile } from '../../studies/study-file';
import { defaultWorkspaceFolder } from '../../workspace/default-folder';
import { removeFolder } from '../../workspace/folders';
import { DATABASE_FILE } from '../../workspace/layout';
import { inWorkspace } from '../in-workspace';
import { terminalStore } from '../model-store';
import { checkResultsFolder, holdsStudy } from '../output/results-folder';
import type { StudyFlags } from './flags';

async function workspacePlaces(draft: StudyDraft): Promise<DataPlaces> {
  if (!existsSync(join(defaultWorkspaceFolder(), DATABASE_FILE))) return NOWHERE;
  return inWorkspace((workspace) => placesIn(workspace, draft));
}

/** Finds a study's data and checks it. Unless this is a dry run, the folder gets the study and a copy of the data. */
export async function prepareFile(
  path: string,
  folder: StudyFolder,
  flags: StudyFlags,
): Promise<{ file: StudyFile; study: Study }> {
  const scratch = await mkdtemp(join(tmpdir(), 'tracemark-study-'));
  try {
    const { file, unpacked } = await readStudyFile(path, scratch);
    const sources = allSourcesOf(file.draft);
    const inputs = [path, flags.data, ...sources.map(({ paths }) => paths)];
    await checkResultsFolder(folder, Object.keys(file.draft.vary.settings), inputs);
    // A cluster's home folder is on a network, where the workspace's database is best left alone.
    const atHand = ({ paths, hash }: Source): boolean =>
      Boolean(unpacked || paths || (hash && existsSync(folder.dataFolder(hash))));
    const places = sources.every(atHand) ? NOWHERE : await workspacePlaces(file.draft);
    const studies = [folder.path, scratch, ...places.studies];
    const into = flags.dryRun ? undefined : folder;
    const prepared = await prepareStudy(
      file.draft,
      studyInputs({ ...places, studies, files: flags.data }, terminalStore(flags.download), into),
    );
    const isRerun = flags.rerun || (!unpacked && Object.keys(file.results).length > 0);
    const earlier = unpacked ?? folder;
    const study =
      (!isRerun &&
        holdsStudy(earlier) &&
        finishedAsStored(prepared, file.draft, earlier.read(), earlier.finishedKeys())) ||
      prepared;
    await into?.write(study);
    if (!unpacked || flags.rerun) {
      if (isRerun) await into?.dropReusedRuns();
      return { file, study };
    }
    await into?.reuseRuns(study, unpacked);
    return { file: { ...file, results: {} }, study };
  } catch (error) {
    throw error instanceof NoDataGiven ? new Refusal(`${error.message} Files go after --data.`) : error;
  } finally {
    await removeFolder(scratch);
  }
}
