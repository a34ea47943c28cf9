import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { z } from 'zod';
import { Refusal } from '../../common/refusal';
import type { FloatArrays } from '../../engine/arrays';
import { decodeSafetensors, writeSafetensors } from '../../engine/safetensors';
import { entailmentSchema } from '../entailment/settings';
import { combinerSchema } from '../grader/combiner';

const FORMAT = 2;

/** Loose, so that a kind of grader can keep its own settings under a key of its own. */
const descriptionSchema = z.looseObject({
  /** A hub model at a commit, or a folder with the SHA-256 of its weights. Null for word overlap alone. */
  base: z.object({ kind: z.enum(['hub', 'folder']), name: z.string(), revision: z.string() }).nullable(),
  /** ISO 639-1 codes. */
  languages: z.array(z.string()),
  /** Absent until the model has been fine-tuned. */
  grading: z
    .object({
      order: z.enum(['reference-first', 'answer-first']),
      readsQuestion: z.boolean().optional(),
      combiner: combinerSchema,
    })
    .optional(),
  /** In place of `grading`, in a grader whose base stays frozen. Its `changes` are then its heads. */
  entailment: entailmentSchema.optional(),
  /** The base's config.json and tokenizer.json, in an exported grader. Its `changes` are then all of its weights. */
  baseFiles: z.object({ config: z.looseObject({}), tokenizer: z.looseObject({}) }).optional(),
});

/** An adapted or fine-tuned model, as the weights in which it differs from its base. */
export type SavedModel = z.infer<typeof descriptionSchema> & { changes: FloatArrays };

export function writeSavedModel(path: string, { changes, ...description }: SavedModel): Promise<void> {
  // A version that knows only format 1 would leave the question out, so it must refuse such a model.
  const format = description.grading?.readsQuestion ? 2 : 1;
  const metadata = { tracemarkFormat: String(format), grading: JSON.stringify(description) };
  return writeSafetensors(path, { arrays: changes, metadata });
}

export async function readSavedModel(path: string): Promise<SavedModel> {
  const { arrays, metadata } = decodeSafetensors(await readFile(path));
  if (Number(metadata.tracemarkFormat) > FORMAT) {
    throw new Refusal(`${basename(path)} was saved by a newer version of Tracemark. Update Tracemark to open it.`);
  }
  try {
    return { ...descriptionSchema.parse(JSON.parse(metadata.grading)), changes: arrays };
  } catch (cause) {
    throw new Refusal(
      `${basename(path)} is not a grading model that Tracemark saved. For a Hugging Face model, give its folder.`,
      { cause },
    );
  }
}
