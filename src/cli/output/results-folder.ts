import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/words';
import type { StudyFolder } from '../../workspace/study-folder';
import { checkNotInput, type Inputs } from './output-file';

/** What a study writes at the top of its folder. Figures are named after the settings that vary. */
const WRITTEN = /^(?:study\.(?:json|zip)|rerun\.json|(?:results|settings|differences)\.(?:csv|md|tex)|.+\.svg)$/i;

/** Refuses a folder in which a study's results would replace an input, or files that no study wrote. */
export async function checkResultsFolder(folder: StudyFolder, inputs: Inputs): Promise<void> {
  const taken = (await readdir(folder.path).catch(() => [])).filter((name) => WRITTEN.test(name));
  for (const name of taken) await checkNotInput(join(folder.path, name), inputs);
  if (taken.length === 0 || holdsStudy(folder)) return;
  throw new Refusal(
    `${folder.path} is not the folder of an earlier study, and the results could replace its ${someOf(taken)}. Give another folder as --out.`,
  );
}

function holdsStudy(folder: StudyFolder): boolean {
  try {
    folder.read();
    return true;
  } catch {
    return false;
  }
}
