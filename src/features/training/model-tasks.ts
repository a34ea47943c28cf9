import { openDevice } from '../../engine/devices';
import { modelAsOnnx } from '../../tracing/export-onnx';
import type { FittedParameters } from '../../tracing/mastery-types';
import { buildTrained } from '../../tracing/models';
import { readModel } from './run-files';

export async function parameters({ modelFile }: { modelFile: string }): Promise<FittedParameters | null> {
  const trained = await readModel(modelFile);
  return buildTrained(trained, await openDevice('cpu')).parameters?.(trained.weights) ?? null;
}

export const onnx = async ({ modelFile }: { modelFile: string }): Promise<Uint8Array> =>
  modelAsOnnx(await readModel(modelFile));
