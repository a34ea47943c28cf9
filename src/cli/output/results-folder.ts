import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../common/refusal';
import { someOf } from '../../common/wording';
import type { StudyFolder } from '../../features/studies/study-folder';
import { figureFile } from '../../studies/export/documents';
import { checkNotInput, type Inputs } from './output-file';

const TABLES_AND_ARCHIVES =
  /^(?:study\.(?:json|zip)|rerun\.json|(?:results|settings|differences|further-scores|adaptation)\.(?:csv|md|tex))$/i;

/**
 * Refuses a folder in which a study's results would replace an input, or files that no study wrote.
 *
 * @param varied The settings that the study varies, which name its figures.
 */
export async function checkResultsFolder(folder: StudyFolder, varied: string[], inputs: Inputs): Promise<void> {
  const figures = [[], ...varied.map((key) => [key]), varied.slice(0, 2)].map((keys) => figureFile(keys).toLowerCase());
  const present = await readdir(folder.path).catch(() => []);
  const clashing = present.filter((name) => TABLES_AND_ARCHIVES.test(name) || figures.includes(name.toLowerCase()));
  for (const name of clashing) await checkNotInput(join(folder.path, name), inputs);
  if (clashing.length === 0 || holdsStudy(folder)) return;
  throw new Refusal(
    `${folder.path} is not the folder of an earlier study, and the results could replace its ${someOf(clashing)}. Give another folder as --out.`,
  );
}

export function holdsStudy(folder: StudyFolder): boolean {
  try {
    folder.read();
    return true;
  } catch {
    return false;
  }
}
