import { openDevice } from '../../engine/devices';
import { modelAsOnnx } from '../../tracing/export-onnx';
import type { FittedParameters } from '../../tracing/mastery-types';
import { buildTrained } from '../../tracing/models';
import { predictLog } from '../../tracing/predict-log';
import { exportModel, readModelFile } from '../../tracing/trained-model';
import { readStoredLog } from '../datasets/log-files';
import { readModel } from './run-files';

export async function parameters({ modelFile }: { modelFile: string }): Promise<FittedParameters | null> {
  const trained = await readModel(modelFile);
  return buildTrained(trained, await openDevice('cpu')).parameters?.(trained.weights) ?? null;
}

export const exported = async ({ modelFile }: { modelFile: string }): Promise<Uint8Array> =>
  exportModel(await readModel(modelFile));

export async function predict(
  { modelFile, datasetFolder }: { modelFile: string; datasetFolder: string },
  onProgress: (fraction: number) => void,
): Promise<{ csv: string; notes: string[] }> {
  const model = await readModelFile(modelFile);
  const { csv, notes } = await predictLog(model, await readStoredLog(datasetFolder), { onProgress });
  return { csv: [...csv].join(''), notes };
}

export const onnx = async ({ modelFile }: { modelFile: string }): Promise<Uint8Array> =>
  modelAsOnnx(await readModel(modelFile));
