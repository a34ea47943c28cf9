import { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Random } from '../../common/random';
import { type Arrays, type FloatArrays, mapValues, nest, typeOf, unnest } from '../arrays';
import { dropoutMask } from '../dropout-masks';
import type { Computation, Program } from '../program';
import { OUTPUTS, trace, type TracedModel } from './trace';

// Otherwise the runtime stores a device id and reports each session to Microsoft. It reads this at its first session.
process.env.ORT_DISABLE_TELEMETRY = '1';

interface Compiled {
  session: InferenceSession;
  masks: TracedModel['masks'];
}

/** Null, where there is no array, has the runtime allocate an output. */
function tensorsFor(names: readonly string[], arrays: Arrays): Record<string, Tensor> {
  const entries = names.map((name) => {
    const array = arrays[name];
    return [name, array ? new Tensor(typeOf(array), array.data, array.shape) : null];
  });
  return Object.fromEntries(entries);
}

/** Runs a computation with ONNX Runtime, compiling it once for each set of input shapes. */
export class CompiledProgram implements Program {
  private readonly compiled = new Map<string, Promise<Compiled>>();

  constructor(
    private readonly computation: Computation,
    private readonly options: InferenceSession.SessionOptions,
  ) {}

  async run(inputs: Arrays, random?: Random, into: FloatArrays = {}): Promise<FloatArrays> {
    const { session, masks } = await this.compiledFor(inputs, random !== undefined);
    const arrays = { ...inputs };
    if (random) for (const { name, shape, rate } of masks) arrays[name] = dropoutMask(shape, rate, random);
    const outputs = await session.run(
      tensorsFor(session.inputNames, arrays),
      tensorsFor(session.outputNames, nest(OUTPUTS, into)),
    );
    return mapValues(unnest(OUTPUTS, outputs), ({ dims, data }) => ({ shape: [...dims], data: data as Float32Array }));
  }

  async release(): Promise<void> {
    for (const result of await Promise.allSettled(this.compiled.values())) {
      if (result.status === 'fulfilled') await result.value.session.release();
    }
    this.compiled.clear();
  }

  private compiledFor(inputs: Arrays, training: boolean): Promise<Compiled> {
    const key = [training, ...Object.values(inputs).map(({ shape }) => shape.join())].join(';');
    const compiled = this.compiled.get(key) ?? this.compile(inputs, training);
    this.compiled.set(key, compiled);
    return compiled;
  }

  private async compile(examples: Arrays, training: boolean): Promise<Compiled> {
    const { onnx, masks } = trace(this.computation, examples, training);
    return { session: await InferenceSession.create(onnx, this.options), masks };
  }
}
