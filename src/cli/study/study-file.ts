// Opens the study file that a command was given, and says where its data may be.
import { existsSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Refusal } from '../../common/refusal';
import { readStudyFile } from '../../features/studies/archive';
import { NoDataGiven } from '../../features/studies/missing-data';
import { StudyFolder } from '../../features/studies/study-folder';
import { type DataPlaces, NOWHERE } from '../../features/studies/study-inputs';
import { placesIn } from '../../features/studies/study-places';
import { allSourcesOf, type Source, type StudyDraft } from '../../studies/study';
import type { StudyFile } from '../../studies/study-file';
import { defaultWorkspaceFolder } from '../../workspace/default-folder';
import { removeFolder } from '../../workspace/folders';
import { DATABASE_FILE } from '../../workspace/layout';
import { inWorkspace } from '../in-workspace';

interface OpenStudyFile {
  file: StudyFile;
  /** If the file is an archive. */
  unpacked?: StudyFolder;
  /** @param files Those that the user offers. */
  placesFor(draft: StudyDraft, files?: string[]): Promise<DataPlaces>;
}

export function resultsFolderOf(path: string, out = `${path.replace(/\.(json|zip)$/i, '')}.results`): StudyFolder {
  return new StudyFolder(resolve(out));
}

async function workspacePlaces(draft: StudyDraft): Promise<DataPlaces> {
  if (!existsSync(join(defaultWorkspaceFolder(), DATABASE_FILE))) return NOWHERE;
  return inWorkspace((workspace) => placesIn(workspace, draft));
}

/** @param folder Of its results, which may have the data from an earlier command. */
export async function withStudyFile<Result>(
  path: string,
  folder: StudyFolder,
  work: (opened: OpenStudyFile) => Promise<Result>,
): Promise<Result> {
  const scratch = await mkdtemp(join(tmpdir(), 'tracemark-study-'));
  try {
    const { file, unpacked } = await readStudyFile(path, scratch);
    // A cluster's home folder is on a network, where the workspace's database is best left alone.
    const atHand = ({ paths, hash }: Source): boolean =>
      Boolean(unpacked || paths || (hash && existsSync(folder.dataFolder(hash))));
    const placesFor: OpenStudyFile['placesFor'] = async (draft, files) => {
      const places = allSourcesOf(draft).every(atHand) ? NOWHERE : await workspacePlaces(draft);
      return { ...places, studies: [folder.path, scratch, ...places.studies], files };
    };
    return await work({ file, unpacked, placesFor });
  } catch (error) {
    throw error instanceof NoDataGiven ? new Refusal(`${error.message} Files go after --data.`) : error;
  } finally {
    await removeFolder(scratch);
  }
}
