import { statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { hashOfFile } from '../../common/hash';
import { Refusal } from '../../common/refusal';
import { RESOURCES } from '../../common/resources';
import { findCachedModel } from '../../downloads/hub';
import { filterKeys, type FloatArrays } from '../../engine/arrays';
import { parseConfig } from '../bert/config';
import { type Bert, type Checkpoint, openCheckpoint, readBert } from '../bert/load';
import { PairTokenizer } from '../bert/tokenizer';
import { isAdapter } from '../bert/trainable';
import { READY, READY_MULTILINGUAL, READY_SMALL, WORD_OVERLAP } from './bases';
import { readSavedModel, type SavedModel } from './saved-model';

export interface HubModel {
  name: string;
  revision?: string;
}

export interface ModelStore {
  cacheFolder: string;
  /** Asked for a hub model that the cache lacks. Without it, such a model is refused. */
  download?(model: HubModel): Promise<{ folder: string; revision: string }>;
}

export interface OpenModel {
  name: string;
  saved: SavedModel;
  /** The base with the saved changes applied. Absent for word overlap. */
  bert?: Bert;
  /** In place of `bert`, for a grader that reads its frozen base from disk. */
  checkpoint?: Checkpoint;
}

const TITLES = new Map([
  [READY, 'the ready grader'],
  [READY_SMALL, 'the small ready grader'],
  [READY_MULTILINGUAL, 'the multilingual ready grader'],
  [WORD_OVERLAP, 'the word-overlap baseline'],
]);

export const shippedFile = (name: string): string => join(RESOURCES, `${name}.safetensors`);

/** What a name stands for: a shipped grader, a saved model's file, a folder, or else a model on the hub. */
async function locate(
  name: string,
): Promise<{ saved?: SavedModel; base: (HubModel & { kind: 'hub' | 'folder' }) | null }> {
  const path = TITLES.has(name) ? shippedFile(name) : name;
  const entry = statSync(path, { throwIfNoEntry: false });
  if (entry?.isDirectory()) return { base: { kind: 'folder', name: resolve(path) } };
  if (!entry && path.endsWith('.safetensors')) throw new Refusal(`There is no model file at ${path}.`);
  if (!entry) return { base: { kind: 'hub', name } };
  const saved = await readSavedModel(path);
  return { saved, base: saved.baseFiles ? null : saved.base };
}

/** The hub model that must be downloaded before `name` can be opened, if there is one. Uses no network. */
export async function missingBase(name: string, cacheFolder: string): Promise<HubModel | undefined> {
  const { base } = await locate(name);
  if (base?.kind !== 'hub' || findCachedModel(base.name, cacheFolder, base.revision)) return undefined;
  return { name: base.name, revision: base.revision };
}

export async function findOnHub(model: HubModel, store: ModelStore): Promise<{ folder: string; revision: string }> {
  const found = findCachedModel(model.name, store.cacheFolder, model.revision) ?? (await store.download?.(model));
  if (found) return found;
  throw new Refusal(`${model.name} has not been downloaded.`);
}

export async function openModel(name: string, store: ModelStore): Promise<OpenModel> {
  const { saved, base } = await locate(name);
  const title = TITLES.get(name) ?? (base?.kind === 'hub' && !saved ? name : basename(name));
  if (saved?.baseFiles) {
    const { config, tokenizer } = saved.baseFiles;
    const bert = { config: parseConfig(config), tokenizer: new PairTokenizer(tokenizer), weights: saved.changes };
    return { name: title, saved, bert };
  }
  if (!base) return { name: title, saved: saved as SavedModel };

  const onHub = base.kind === 'hub' ? await findOnHub(base, store) : undefined;
  const folder = onHub?.folder ?? base.name;
  const checkpoint = await openCheckpoint(folder);
  const revision = onHub?.revision ?? (await hashOfFile(join(folder, 'model.safetensors')));
  if (base.revision && base.revision !== revision) {
    throw new Refusal(`${title} was trained on other weights than those now in ${base.name}.`);
  }
  if (saved?.entailment) return { name: title, saved, checkpoint };
  const bert = readBert(checkpoint);
  return {
    name: title,
    saved: saved ?? { base: { ...base, revision }, languages: [], changes: {} },
    bert: { ...bert, weights: { ...bert.weights, ...saved?.changes } },
  };
}

export function trainableBert({ name, bert }: OpenModel): Bert {
  if (bert) return bert;
  throw new Refusal(`There is nothing to train in ${name}. Start from the small ready grader or a base model.`);
}

/** The model after training gave it these weights. Those that training left alone are the same objects as before. */
export function withWeights(model: OpenModel, trained: FloatArrays, description: Partial<SavedModel> = {}): OpenModel {
  const bert = trainableBert(model);
  // Training every weight folds adapters into their layers, and they must not be applied again.
  const untouched = filterKeys(bert.weights, (name) => !isAdapter(name));
  const weights = { ...untouched, ...trained };
  const changes = filterKeys(weights, (name) => name in model.saved.changes || weights[name] !== bert.weights[name]);
  return { ...model, saved: { ...model.saved, ...description, changes }, bert: { ...bert, weights } };
}
