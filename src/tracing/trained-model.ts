import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { Refusal } from '../common/refusal';
import type { FloatArrays } from '../engine/arrays';
import { decodeSafetensors, encodeSafetensors } from '../engine/safetensors';
import { withLaterSettingsOff } from './first-release';
import { vocabularySchema } from './vocabulary';

const FORMAT = 1;

const descriptionSchema = z.object({
  model: z.string(),
  settings: z.record(z.string(), z.unknown()),
  protocol: z.string(),
  vocabulary: vocabularySchema,
  /** Student ids, so that a timeline can say whose responses the model has already seen. */
  trainedOn: z.array(z.string()),
  validatedOn: z.array(z.string()),
  /** For each of those students in turn, the number of their responses and a checksum of them. Version 0.1.0 has none. */
  fingerprints: z.array(z.tuple([z.int(), z.int()]).nullable()).optional(),
  /** How many it was trained on, so that further training can weigh them. Version 0.1.0 does not say. */
  responses: z.int().optional(),
});

export type TrainedModel = z.infer<typeof descriptionSchema> & { weights: FloatArrays };

export function encodeModel({ weights, ...description }: TrainedModel): Uint8Array {
  return encodeSafetensors({
    arrays: weights,
    metadata: { tracemarkFormat: String(FORMAT), tracing: JSON.stringify(description) },
  });
}

/** The file to pass on. It has what prediction needs, and nothing of any student. */
export function exportModel({ model, settings, protocol, vocabulary, responses, weights }: TrainedModel): Uint8Array {
  return encodeModel({ model, settings, protocol, vocabulary, trainedOn: [], validatedOn: [], responses, weights });
}

/** A file that the user names: an exported one, or a run's own. */
export async function readModelFile(path: string): Promise<TrainedModel> {
  const bytes = await readFile(path).catch((cause) => {
    const isMissing = ['ENOENT', 'ENOTDIR', 'EISDIR'].includes(cause.code);
    throw isMissing ? new Refusal(`There is no model file at ${path}.`, { cause }) : cause;
  });
  return decodeModel(bytes);
}

export function decodeModel(bytes: Uint8Array): TrainedModel {
  const { arrays, metadata } = decodeSafetensors(bytes);
  if (Number(metadata.tracemarkFormat) > FORMAT) {
    throw new Refusal('This model was saved by a newer version of Tracemark. Update Tracemark to open it.');
  }
  try {
    const description = descriptionSchema.parse(JSON.parse(metadata.tracing));
    return { ...description, settings: withLaterSettingsOff(description.model, description.settings), weights: arrays };
  } catch (cause) {
    throw new Refusal('This file is not a tracing model that Tracemark saved.', { cause });
  }
}
