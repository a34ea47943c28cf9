import { Refusal } from '../../common/refusal';
import { foldFilesOf } from '../../studies/outside/fold-files';
import { withOutsideRow, withoutRow } from '../../studies/outside/outside-row';
import type { SplitData } from '../../studies/outside/split-data';
import { splitsOf } from '../../studies/outside/splits';
import { splitsOfDraft } from '../../studies/prepare';
import { runsOf } from '../../studies/runs';
import { type Arm, predictionSourcesOf, type Study, type StudyDraft } from '../../studies/study';
import { removeFolder } from '../../workspace/folders';
import { predictionFinder } from './outside/find-predictions';
import { performOutsideRuns } from './run-tasks';
import { StudyFolder } from './study-folder';
import { type DataPlaces, studyInputs } from './study-inputs';
import { writeZip } from './zip-files';

export type FoldSource = { folder: string } | { draft: StudyDraft; places: DataPlaces; modelsFolder: string };

function splitsFrom(source: FoldSource): Promise<SplitData[]> {
  if ('draft' in source)
    return splitsOfDraft(source.draft, studyInputs(source.places, { cacheFolder: source.modelsFolder }));
  const folder = new StudyFolder(source.folder);
  return splitsOf(folder.read(), folder);
}

/** The files of `tracemark folds`, as a zip. */
export async function folds(input: FoldSource & { path: string; hideNames: boolean }): Promise<void> {
  const { path, hideNames } = input;
  async function* entries(): AsyncGenerator<[string, Uint8Array]> {
    for (const { name, content } of foldFilesOf(await splitsFrom(input), hideNames))
      yield [name, Buffer.concat(Array.from(content(), (lines) => Buffer.from(lines)))];
  }
  await writeZip(path, entries());
}

/** Stores the changed study, and removes the outside predictions and their runs that it no longer has. */
async function replaceStudy(folder: StudyFolder, before: Study, after: Study): Promise<void> {
  await folder.write(after);
  const keys = new Set(runsOf(after).map(({ key }) => key));
  const hashes = new Set(predictionSourcesOf(after).map(({ hash }) => hash));
  for (const { key, predictions } of runsOf(before)) {
    if (!predictions || keys.has(key)) continue;
    await removeFolder(folder.runFolder(key));
    for (const hash of predictions) if (!hashes.has(hash)) await removeFolder(folder.dataFolder(hash));
  }
}

/** Adds and scores the row. It replaces an outside row of the same name, and touches no other run. */
export async function addRow({ folder: path, arm }: { folder: string; arm: Arm }): Promise<void> {
  const folder = new StudyFolder(path);
  const study = folder.read();
  const namesake = study.arms.findIndex(({ label }) => label === arm.label);
  if (namesake >= 0 && !study.arms[namesake].predictions)
    throw new Refusal(`This study already has a model called "${arm.label}". Choose another name.`);
  const [others, position] = namesake < 0 ? [study, study.arms.length] : [withoutRow(study, namesake), namesake];
  const find = predictionFinder({ studies: [path] }, folder);
  await replaceStudy(folder, study, await withOutsideRow(others, arm, position, await splitsOf(study, folder), find));
  await performOutsideRuns(path);
}

export async function removeRow({ folder: path, label }: { folder: string; label: string }): Promise<void> {
  const folder = new StudyFolder(path);
  const study = folder.read();
  const position = study.arms.findIndex((arm) => arm.label === label && arm.predictions);
  if (position < 0) throw new Refusal(`This study has no outside row called "${label}".`);
  if (study.arms.length === 1) throw new Refusal('That is the only row of this study. Delete the study instead.');
  await replaceStudy(folder, study, withoutRow(study, position));
}
