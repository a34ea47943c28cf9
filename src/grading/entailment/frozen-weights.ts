// Reads a DeBERTa's weights one at a time and quantises them, so that the model is never in memory at full size.
import * as tf from '@tensorflow/tfjs';
import { Refusal } from '../../common/refusal';
import type { Arrays, FloatArrays, NdArray } from '../../engine/arrays';
import { splitHeads } from '../../engine/layers/attention';
import { layerNorm } from '../../engine/layers/layer-norm';
import { quantizedKernel, rotated } from '../../engine/layers/quantized-dense';
import type { Device } from '../../engine/program';
import { ourNameOf } from '../bert/hub-weights';
import type { Checkpoint } from '../bert/load';
import { scoreScaleOf } from '../bert/relative-scores';

/** The inputs of each of the computations in frozen-layer.ts. */
export interface LayerWeights {
  project: Arrays;
  attend: FloatArrays;
  feedForward: Arrays;
}

export class FrozenWeights {
  private readonly hubNames: Map<string | undefined, string>;

  constructor(private readonly checkpoint: Checkpoint) {
    this.hubNames = new Map(Object.keys(checkpoint.tensors.entries).map((name) => [ourNameOf(name), name]));
  }

  /** The table is a third of the model or more, and a class uses few of its rows, so it stays on disk. */
  word(id: number): Float32Array {
    return this.checkpoint.tensors.row(this.hubNameOf('words'), id);
  }

  norm(stored: string, name = stored): FloatArrays {
    return { [`${name}.gain`]: this.read(`${stored}.gain`), [`${name}.bias`]: this.read(`${stored}.bias`) };
  }

  async layers(count: number, device: Device): Promise<LayerWeights[]> {
    const { config } = this.checkpoint;
    // A checkpoint keeps a kernel as [outputs, inputs].
    const rotation = device.load(({ kernel }) => ({ kernel: rotated(kernel).transpose() }));
    const distanceProjection = device.load((inputs) => {
      const table = layerNorm(inputs.distances, inputs, 'distanceNorm', config.normEpsilon);
      const projected = tf.fused.matMul({ a: table, b: inputs.kernel, transposeB: true, bias: inputs.bias });
      const [distanceQueries, distanceKeys] = tf.split(
        splitHeads(projected.mul(scoreScaleOf(config)), 3 * config.heads),
        3,
      );
      return { distanceQueries, distanceKeys };
    });
    const quantized = async (name: string, { kernel, bias }: FloatArrays): Promise<Arrays> => ({
      ...quantizedKernel(name, (await rotation.run({ kernel })).kernel),
      [`${name}.bias`]: bias,
    });
    const distances = { distances: this.read('distances'), ...this.norm('distanceNorm') };

    try {
      const layers: LayerWeights[] = [];
      while (layers.length < count) {
        const layer = `layer${layers.length}`;
        const projection = this.dense(layer, 'query', 'key', 'value');
        layers.push({
          project: await quantized('project', projection),
          attend: await distanceProjection.run({ ...distances, ...projection }),
          feedForward: {
            ...(await quantized('mix', this.dense(layer, 'mix'))),
            ...(await quantized('expand', this.dense(layer, 'expand'))),
            ...(await quantized('contract', this.dense(layer, 'contract'))),
            ...this.norm(`${layer}.attentionNorm`, 'attentionNorm'),
            ...this.norm(`${layer}.outputNorm`, 'outputNorm'),
          },
        });
      }
      return layers;
    } finally {
      await rotation.release();
      await distanceProjection.release();
    }
  }

  /** Dense layers with the same inputs, as one. */
  private dense(layer: string, ...parts: string[]): FloatArrays {
    const stacked = (kind: string): NdArray<Float32Array> => {
      const arrays = parts.map((part) => this.read(`${layer}.${part}.${kind}`));
      const [{ shape, data: first }] = arrays;
      if (arrays.length === 1) return arrays[0];
      const data = new Float32Array(parts.length * first.length);
      arrays.forEach((array, index) => data.set(array.data, index * first.length));
      return { shape: shape.with(0, parts.length * shape[0]), data };
    };
    return { kernel: stacked('kernel'), bias: stacked('bias') };
  }

  private read(name: string): NdArray<Float32Array> {
    return this.checkpoint.tensors.tensor(this.hubNameOf(name));
  }

  private hubNameOf(name: string): string {
    const hubName = this.hubNames.get(name);
    if (!hubName) throw new Refusal(`The model's weights do not match its config.json: ${name}.`);
    return hubName;
  }
}
