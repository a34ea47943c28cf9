// The shipped grader that takes the answers which another grader cannot read.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { RESOURCES } from '../../common/resources';
import { findCachedModel } from '../../downloads/hub';
import { READY_MULTILINGUAL } from '../models/bases';
import { readSavedModel, type SavedModel } from '../models/saved-model';

export interface MultilingualGrader {
  file: string;
  cacheFolder: string;
  languages: string[];
  /** Until then it reads nothing, but it can be said which answers it would read. */
  isDownloaded: boolean;
}

/** By file. It is asked for after every mark, and a shipped file does not change. */
const descriptions = new Map<string, Pick<SavedModel, 'base' | 'languages'>>();

/** Undefined if this installation lacks it. Loads no base, and uses no network. */
export async function findMultilingual(
  cacheFolder: string,
  resourcesFolder = RESOURCES,
): Promise<MultilingualGrader | undefined> {
  const file = join(resourcesFolder, `${READY_MULTILINGUAL}.safetensors`);
  if (!existsSync(file)) return undefined;
  const { base, languages } = descriptions.get(file) ?? (await readSavedModel(file));
  descriptions.set(file, { base, languages });
  const isDownloaded = base?.kind !== 'hub' || Boolean(findCachedModel(base.name, cacheFolder, base.revision));
  return { file, cacheFolder, languages, isDownloaded };
}
