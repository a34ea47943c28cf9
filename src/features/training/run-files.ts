import { createWriteStream } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Refusal } from '../../common/refusal';
import { storageFault } from '../../common/storage-fault';
import type { RunOutcome } from '../../tracing/run';
import type { RunResult } from '../../tracing/run-types';
import { decodeModel, encodeModel, type TrainedModel } from '../../tracing/trained-model';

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
    throw new Refusal(storageFault(error) ?? `The model's file, ${file}, is missing. Train the run again.`);
  });
  return decodeModel(bytes);
}
