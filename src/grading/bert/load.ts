import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '../../common/refusal';
import { type FloatArrays, mapValues } from '../../engine/arrays';
import { TensorReader } from '../../engine/safetensors';
import { type BertConfig, parseConfig } from './config';
import { fromHubWeights } from './hub-weights';
import { PairTokenizer } from './tokenizer';

export interface Bert {
  config: BertConfig;
  tokenizer: PairTokenizer;
  weights: FloatArrays;
}

export interface Checkpoint extends Omit<Bert, 'weights'> {
  /** Under Hugging Face's names. */
  tensors: TensorReader;
}

function pathOfPart(folder: string, name: string): string {
  if (existsSync(join(folder, name))) return join(folder, name);
  throw new Refusal(`${folder} has no ${name}. A model needs config.json, tokenizer.json and model.safetensors.`);
}

export async function readJson(folder: string, name: string): Promise<object> {
  const text = await readFile(pathOfPart(folder, name), 'utf8');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${join(folder, name)} is damaged: ${messageOf(error)}`);
  }
}

/** Opens a model as Hugging Face's transformers saves it, and reads no weight yet. */
export async function openCheckpoint(folder: string): Promise<Checkpoint> {
  return {
    config: parseConfig(await readJson(folder, 'config.json')),
    tokenizer: new PairTokenizer(await readJson(folder, 'tokenizer.json')),
    tensors: TensorReader.ofFile(pathOfPart(folder, 'model.safetensors')),
  };
}

export function readBert({ config, tokenizer, tensors }: Checkpoint): Bert {
  const hubWeights = mapValues(tensors.entries, (_, name) => tensors.tensor(name));
  return { config, tokenizer, weights: fromHubWeights(hubWeights, config) };
}
