import { type InferenceSession, Tensor } from 'onnxruntime-node';
import type { Random } from '../../common/random';
import { type Arrays, mapValues, type NdArray, typeOf } from '../arrays';
import { dropoutMask } from '../dropout-masks';
import type { Computation } from '../program';
import type { Target } from './graph';
import { trace, type TracedModel } from './trace';

// Otherwise the runtime stores a device id and reports each session to Microsoft. It reads this at its first session.
process.env.ORT_DISABLE_TELEMETRY = '1';

export interface Compiled extends Omit<TracedModel, 'onnx'> {
  session: InferenceSession;
}

export const tensorOf = (array: NdArray): Tensor => new Tensor(typeOf(array), array.data, array.shape);
export const arrayOf = ({ dims, data }: Tensor): NdArray<Float32Array> => ({
  shape: [...dims],
  data: data as Float32Array,
});

/** The inputs, and masks for a session's dropout. */
export function feedsFor({ masks }: Compiled, inputs: Arrays, random?: Random): Record<string, Tensor> {
  const arrays = { ...inputs };
  if (random) for (const { name, shape, rate } of masks) arrays[name] = dropoutMask(shape, rate, random);
  return mapValues(arrays, tensorOf);
}

/** A computation's ONNX Runtime sessions, one for each set of input shapes. */
export class Sessions {
  private readonly compiled = new Map<string, Promise<Compiled>>();

  constructor(
    private readonly computation: Computation,
    private readonly target: Target,
    private readonly createSession: (onnx: Uint8Array, outputs: string[]) => Promise<InferenceSession>,
  ) {}

  for(inputs: Arrays, training: boolean): Promise<Compiled> {
    const key = [training, ...Object.values(inputs).map(({ shape }) => shape.join())].join(';');
    const compiled = this.compiled.get(key) ?? this.compile(inputs, training);
    this.compiled.set(key, compiled);
    return compiled;
  }

  async release(): Promise<void> {
    const compiled = [...this.compiled.values()];
    this.compiled.clear();
    for (const result of await Promise.allSettled(compiled)) {
      if (result.status === 'fulfilled') await result.value.session.release();
    }
  }

  private async compile(examples: Arrays, training: boolean): Promise<Compiled> {
    const { onnx, ...traced } = trace(this.computation, examples, training, this.target);
    return { ...traced, session: await this.createSession(onnx, Object.keys(traced.outputShapes)) };
  }
}
