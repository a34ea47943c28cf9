import { basename } from 'node:path';
import { Refusal } from '../../common/refusal';
import { readJson } from '../bert/load';
import { findOnHub, type ModelStore, openModel } from './open-model';
import { writeSavedModel } from './saved-model';

/** Writes a fine-tuned grader together with its base, so that the file needs no download and no other file. */
export async function exportGrader(name: string, store: ModelStore, path: string): Promise<void> {
  const { name: title, saved, bert } = await openModel(name, store);
  const { base, grading, entailment, baseFiles } = saved;
  if (entailment || !base) throw new Refusal(`There is no need to export ${title}: "${name}" opens it by name.`);
  if (!bert || !grading) throw new Refusal(`${title} has not been fine-tuned, so it cannot suggest marks yet.`);
  if (baseFiles) return writeSavedModel(path, saved);
  const folder = base.kind === 'hub' ? (await findOnHub(base, store)).folder : base.name;
  await writeSavedModel(path, {
    ...saved,
    // A folder's path may name its owner.
    base: base.kind === 'hub' ? base : { ...base, name: basename(base.name) },
    baseFiles: {
      config: { ...(await readJson(folder, 'config.json')) },
      tokenizer: { ...(await readJson(folder, 'tokenizer.json')) },
    },
    changes: bert.weights,
  });
}
