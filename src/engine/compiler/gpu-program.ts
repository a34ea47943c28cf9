import { InferenceSession, type Tensor } from 'onnxruntime-node';
import type { Random } from '../../common/random';
import { type Arrays, filterKeys, type FloatArrays, mapValues, type NdArray, unnest } from '../arrays';
import { type Computation, type HoldingProgram, NEXT } from '../program';
import { arrayOf, feedsFor, Sessions, tensorOf } from './sessions';
import { OUTPUTS } from './trace';

/** @param stays Whether an output stays on the GPU. */
function gpuSessions(computation: Computation, stays: (output: string) => boolean): Sessions {
  return new Sessions(computation, 'gpu', (onnx, outputs) => {
    const locations = outputs.map((name) => [`${OUTPUTS}/${name}`, stays(name) ? 'gpu-buffer' : 'cpu']);
    return InferenceSession.create(onnx, {
      executionProviders: ['webgpu'],
      ...(outputs.some(stays) && { preferredOutputLocation: Object.fromEntries(locations) }),
      intraOpNumThreads: 1,
      logSeverityLevel: 4,
      // A node on the CPU would stall the GPU twice, so a graph that has one does not load.
      extra: { session: { disable_cpu_ep_fallback: '1' } },
    });
  });
}

const identity: Computation = ({ x }) => ({ x });

/** The binding has no call that moves a tensor to or from the GPU, so a graph that changes nothing does it. */
async function copy(sessions: Sessions, like: NdArray, tensor: Tensor): Promise<Tensor> {
  const { session } = await sessions.for({ x: like }, false);
  return (await session.run({ x: tensor }))[`${OUTPUTS}/x`];
}

/** Runs a computation with ONNX Runtime's WebGPU provider. */
export class GpuProgram implements HoldingProgram {
  private readonly sessions: Sessions;
  private readonly uploads = gpuSessions(identity, () => true);
  private readonly downloads = gpuSessions(identity, () => false);
  private onGpu: Record<string, Tensor> = {};
  private readonly changed = new Set<string>();

  constructor(
    computation: Computation,
    private readonly held: FloatArrays = {},
  ) {
    this.sessions = gpuSessions(computation, (name) => this.replaces(name));
  }

  async run(inputs: Arrays, random?: Random): Promise<FloatArrays> {
    for (const [name, array] of Object.entries(this.held))
      this.onGpu[name] ??= await copy(this.uploads, array, tensorOf(array));
    const compiled = await this.sessions.for({ ...this.held, ...inputs }, random !== undefined);
    const results = await compiled.session.run({ ...this.onGpu, ...feedsFor(compiled, inputs, random) });
    const outputs = unnest(OUTPUTS, results);
    for (const [name, tensor] of Object.entries(unnest(NEXT, outputs))) {
      if (!(name in this.held)) continue;
      this.onGpu[name].dispose();
      this.onGpu[name] = tensor;
      this.changed.add(name);
    }
    return mapValues(
      filterKeys(outputs, (name) => !this.replaces(name)),
      arrayOf,
    );
  }

  async fetch(): Promise<void> {
    for (const name of this.changed)
      this.held[name].data.set(arrayOf(await copy(this.downloads, this.held[name], this.onGpu[name])).data);
    this.changed.clear();
  }

  async release(): Promise<void> {
    for (const tensor of Object.values(this.onGpu)) tensor.dispose();
    this.onGpu = {};
    this.changed.clear();
    for (const sessions of [this.sessions, this.uploads, this.downloads]) await sessions.release();
  }

  private replaces(output: string): boolean {
    return output.startsWith(`${NEXT}/`) && output.slice(NEXT.length + 1) in this.held;
  }
}
