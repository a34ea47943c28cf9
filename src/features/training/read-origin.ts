import type { Origin } from '../../tracing/origin';
import { withFingerprints } from '../../tracing/student-roles';
import { readStoredLog } from '../datasets/log-files';
import { readModel } from './run-files';
import type { OriginFiles } from './types';

export async function readOrigin({ name, modelFile, trainingFolder }: OriginFiles): Promise<Origin> {
  const model = await readModel(modelFile);
  if (model.fingerprints || !trainingFolder) return { name, model };
  return { name, model: withFingerprints(model, await readStoredLog(trainingFolder)) };
}
