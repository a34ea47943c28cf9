import type { InferenceSession, Tensor } from 'onnxruntime-node';
import type { Random } from '../../common/random';
import { messageOf } from '../../common/refusal';
import { type Arrays, type FloatArrays, floats, mapValues, nest, unnest } from '../arrays';
import type { Computation, Program } from '../program';
import { arrayOf, feedsFor, Sessions, tensorOf } from './sessions';
import { OUTPUTS } from './trace';

/**
 * The binding copies each output into a new array, even one that it was given, which for a large model is gigabytes
 * of garbage a second. It stops at an output that is not a tensor, so such a one comes first, after all is written.
 */
async function runInPlace(session: InferenceSession, feeds: Record<string, Tensor>, into: FloatArrays): Promise<void> {
  try {
    await session.run(feeds, { [session.outputNames[0]]: null, ...mapValues(nest(OUTPUTS, into), tensorOf) });
  } catch (error) {
    if (!messageOf(error).startsWith('Non tensor type')) throw error;
  }
}

/** Runs a computation on the CPU with ONNX Runtime, compiling it once for each set of input shapes. */
export class CompiledProgram implements Program {
  private readonly sessions: Sessions;

  constructor(computation: Computation, options: InferenceSession.SessionOptions) {
    this.sessions = new Sessions(computation, options.intraOpNumThreads === 1 ? 'one-thread' : 'cpu', () => options);
  }

  async run(inputs: Arrays, random?: Random, into?: FloatArrays): Promise<FloatArrays> {
    const compiled = await this.sessions.for(inputs, random !== undefined, into !== undefined);
    const feeds = feedsFor(compiled, inputs, random);
    if (into) {
      const outputs = mapValues(compiled.outputShapes, (shape, name) => into[name] ?? floats(...shape));
      await runInPlace(compiled.session, feeds, outputs);
      return outputs;
    }
    return mapValues(unnest(OUTPUTS, await compiled.session.run(feeds)), arrayOf);
  }

  release(): Promise<void> {
    return this.sessions.release();
  }
}
