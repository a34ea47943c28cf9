import { createWriteStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { messageOf, Refusal } from '../common/refusal';
import type { RunOutcome } from '../tracing/run';
import type { RunResult } from '../tracing/run-types';
import { decodeModel, encodeModel, type TrainedModel } from '../tracing/trained-model';

export const modelFile = (folder: string, fold: number): string => join(folder, `fold-${fold}.safetensors`);
export const predictionsFile = (folder: string): string => join(folder, 'predictions.csv');

export async function writeRun(folder: string, outcome: RunOutcome): Promise<RunResult> {
  for (const [position, { fold }] of outcome.result.folds.entries()) {
    await writeFile(modelFile(folder, fold), encodeModel(outcome.models[position]));
  }
  await pipeline(outcome.predictionsCsv(), createWriteStream(predictionsFile(folder)));
  return outcome.result;
}

export async function readModel(file: string): Promise<TrainedModel> {
  const bytes = await readFile(file).catch((error) => {
    throw new Refusal(`The model cannot be read (${messageOf(error)}).`);
  });
  return decodeModel(bytes);
}
