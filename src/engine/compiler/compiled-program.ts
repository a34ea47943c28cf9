import { InferenceSession } from 'onnxruntime-node';
import type { Random } from '../../common/random';
import { type Arrays, type FloatArrays, floats, mapValues, nest, unnest } from '../arrays';
import type { Computation, Program } from '../program';
import { inPlaceSession, runInPlace } from './in-place';
import { arrayOf, feedsFor, Sessions, tensorOf } from './sessions';
import { OUTPUTS } from './trace';

/** Runs a computation on the CPU with ONNX Runtime, compiling it once for each set of input shapes. */
export class CompiledProgram implements Program {
  private readonly copying: Sessions;
  private readonly inPlace: Sessions;

  constructor(computation: Computation, options: InferenceSession.SessionOptions) {
    const target = options.intraOpNumThreads === 1 ? 'one-thread' : 'cpu';
    this.copying = new Sessions(computation, target, (onnx) => InferenceSession.create(onnx, options));
    this.inPlace = new Sessions(computation, target, (onnx) => inPlaceSession(onnx, options));
  }

  async run(inputs: Arrays, random?: Random, into?: FloatArrays): Promise<FloatArrays> {
    const compiled = await (into ? this.inPlace : this.copying).for(inputs, random !== undefined);
    const feeds = feedsFor(compiled, inputs, random);
    if (!into) return mapValues(unnest(OUTPUTS, await compiled.session.run(feeds)), arrayOf);
    const outputs = mapValues(compiled.outputShapes, (shape, name) => into[name] ?? floats(...shape));
    await runInPlace(compiled.session, feeds, mapValues(nest(OUTPUTS, outputs), tensorOf));
    return outputs;
  }

  async release(): Promise<void> {
    await this.copying.release();
    await this.inPlace.release();
  }
}
