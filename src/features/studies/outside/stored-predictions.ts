// A study's own copy of outside predictions, which lies among its data.
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../../../common/refusal';
import { mapValues } from '../../../engine/arrays';
import { decodeSafetensors, writeSafetensors } from '../../../engine/safetensors';
import { hashOfPredictions, type OutsidePredictions } from '../../../studies/outside/predictions';
import type { StudyFolder } from '../study-folder';

const FILE = 'predictions.safetensors';

/** Gives their hash. */
export async function storePredictions(predictions: OutsidePredictions, into?: StudyFolder): Promise<string> {
  const hash = hashOfPredictions(predictions);
  const { split, ...parts } = predictions;
  const arrays = mapValues(parts, (data) => ({ shape: [data.length], data }));
  await into?.addFolder(into.dataFolder(hash), (folder) =>
    writeSafetensors(join(folder, FILE), { arrays, metadata: { split } }),
  );
  return hash;
}

/** Undefined if they are missing or damaged. */
export async function storedPredictions(from: StudyFolder, hash: string): Promise<OutsidePredictions | undefined> {
  try {
    const { arrays, metadata } = decodeSafetensors(await readFile(join(from.dataFolder(hash), FILE)));
    const predictions = { split: metadata.split, test: arrays.test.data, valid: arrays.valid.data };
    return hashOfPredictions(predictions) === hash ? predictions : undefined;
  } catch {
    return undefined;
  }
}

export async function readPredictions(from: StudyFolder, hash: string): Promise<OutsidePredictions> {
  const predictions = await storedPredictions(from, hash);
  if (predictions) return predictions;
  throw new Refusal(`The study's copy of its outside predictions (hash ${hash.slice(0, 12)}) is missing or damaged.`);
}
