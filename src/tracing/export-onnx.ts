import { Refusal } from '../common/refusal';
import { exportOnnx } from '../engine/compiler/trace';
import { openDevice } from '../engine/devices';
import { buildTrained } from './models';
import type { TrainedModel } from './trained-model';

/** One unknown response, since only the shapes of the example matter. */
const EXAMPLE = { skill: new Int32Array(1), item: new Int32Array(1), correct: new Uint8Array(1) };

/** The network with its weights. Its metadata has what its inputs mean, and no student's id. */
export async function modelAsOnnx(trained: TrainedModel): Promise<Uint8Array> {
  const { model, settings, vocabulary, weights } = trained;
  const built = buildTrained(trained, await openDevice('cpu'));
  const exportable = built.exportable?.(weights, EXAMPLE, { start: 0, end: 1 });
  if (!exportable)
    throw new Refusal(`${model} is not a network, so it has no ONNX form. Its run shows its fitted parameters.`);
  const { items, skillSets, fixedCourse } = vocabulary;
  const tokens = { skills: skillSets.map(({ skills }) => skills), items, fixedCourse };
  return exportOnnx(exportable, { tracemark: JSON.stringify({ model, settings, ...tokens }) });
}
