import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf, Refusal } from '../../common/refusal';
import type { FloatArrays } from '../../engine/arrays';
import { decodeSafetensors } from '../../engine/safetensors';
import { type BertConfig, parseConfig } from './config';
import { fromHubWeights } from './hub-weights';
import { PairTokenizer } from './tokenizer';

export interface Bert {
  config: BertConfig;
  tokenizer: PairTokenizer;
  weights: FloatArrays;
}

async function readPart(folder: string, name: string): Promise<Buffer> {
  if (existsSync(join(folder, name))) return readFile(join(folder, name));
  throw new Refusal(`${folder} has no ${name}. A model needs config.json, tokenizer.json and model.safetensors.`);
}

async function readJson(folder: string, name: string): Promise<object> {
  const text = (await readPart(folder, name)).toString();
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Refusal(`${join(folder, name)} is damaged: ${messageOf(error)}`);
  }
}

/** Reads a model as Hugging Face's transformers saves it. */
export async function loadBert(folder: string): Promise<Bert> {
  const config = parseConfig(await readJson(folder, 'config.json'));
  const tokenizer = new PairTokenizer(await readJson(folder, 'tokenizer.json'));
  const { arrays } = decodeSafetensors(await readPart(folder, 'model.safetensors'));
  return { config, tokenizer, weights: fromHubWeights(arrays, config) };
}
