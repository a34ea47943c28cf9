// Runs a frozen DeBERTa's layers on the CPU, in 8-bit products.
import { Refusal } from '../../common/refusal';
import { type Arrays, type FloatArrays, floats, mapValues, type NdArray } from '../../engine/arrays';
import { MASKED_BIAS } from '../../engine/layers/attention';
import { layerNorm } from '../../engine/layers/layer-norm';
import type { Device, Program } from '../../engine/program';
import { Scratch } from '../../engine/scratch';
import { sum } from '../../statistics/summary';
import type { BertConfig } from '../bert/config';
import type { Checkpoint } from '../bert/load';
import { attend, feedForward, project } from './frozen-layer';
import { FrozenWeights, type LayerWeights } from './frozen-weights';

/** Dense layers take the tokens of several sequences, end to end, this many at a time. */
const TILE_ROWS = 256;
const ROW_STEP = 32;
const PREFIX_STEP = 16;

/** One sequence's states, [tokens, width]. */
export type States = Float32Array;
type Rows = NdArray<Float32Array>;

/** For each layer from the first, the queries, keys and values of tokens that several sequences start with. */
export type Prefix = Float32Array[];

interface Advance {
  from: number;
  to: number;
  /** The sequences attend to it, and it does not attend to them. */
  prefix?: Prefix;
  /** Gets each layer's queries, keys and values for each sequence. They are valid during the call. */
  onProjected?(projections: Float32Array[]): void;
}

const roundUp = (count: number, step: number): number => Math.ceil(count / step) * step;
const paddedLength = (length: number): number => roundUp(length, length <= 128 ? 8 : 32);

function rowsBetween({ shape: [, width], data }: Rows, start: number, end: number): Rows {
  return { shape: [end - start, width], data: data.subarray(start * width, end * width) };
}

function divided(rows: Rows, lengths: readonly number[]): Float32Array[] {
  let end = 0;
  return lengths.map((length) => rowsBetween(rows, end, (end += length)).data);
}

/** Runs a computation that treats each row by itself. */
async function inTiles(program: Program, weights: Arrays, inputs: FloatArrays, outputs: FloatArrays): Promise<void> {
  const [count] = inputs.rows.shape;
  for (let start = 0; start < count; start += TILE_ROWS) {
    const tileOf = (rows: Rows): Rows => rowsBetween(rows, start, Math.min(count, start + TILE_ROWS));
    await program.run({ ...weights, ...mapValues(inputs, tileOf) }, undefined, mapValues(outputs, tileOf));
  }
}

/** A sequence's states do not depend, in any digit, on which others are read with it. */
export class FrozenEncoder {
  private readonly programs: Record<'embed' | keyof LayerWeights, Program>;
  private readonly embeddingNorm: FloatArrays;
  private readonly idleScratch: Scratch[] = [];

  private constructor(
    readonly config: BertConfig,
    buckets: number,
    private readonly weights: FrozenWeights,
    private readonly layers: LayerWeights[],
    { forTiles, forSequences }: Record<'forTiles' | 'forSequences', Device>,
  ) {
    this.embeddingNorm = weights.norm('embeddingNorm');
    this.programs = {
      embed: forTiles.load((inputs) => ({ next: layerNorm(inputs.rows, inputs, 'embeddingNorm', config.normEpsilon) })),
      project: forTiles.load(project),
      attend: forSequences.load((inputs) => attend(config, buckets, inputs)),
      feedForward: forTiles.load((inputs) => feedForward(config, inputs)),
    };
  }

  static async open(checkpoint: Checkpoint, layerCount: number): Promise<FrozenEncoder> {
    const { config } = checkpoint;
    if (!config.distanceBuckets) throw new Refusal('This kind of grader needs a DeBERTa-v3 model as its base.');
    const cpu = await import('../../engine/devices/cpu');
    const devices = { forTiles: await cpu.open('large', true), forSequences: await cpu.open('large') };
    const weights = new FrozenWeights(checkpoint);
    const layers = await weights.layers(layerCount, devices.forTiles);
    return new FrozenEncoder(config, config.distanceBuckets, weights, layers, devices);
  }

  async embed(sequences: readonly (readonly number[])[]): Promise<States[]> {
    const rows = this.joined(sequences.flat().map((id) => this.weights.word(id)));
    await inTiles(this.programs.embed, this.embeddingNorm, { rows }, { next: rows });
    return divided(
      rows,
      sequences.map(({ length }) => length),
    );
  }

  /** Takes the states after `from` layers to those after `to`. */
  async advance(sequences: readonly States[], { from, to, prefix, onProjected }: Advance): Promise<States[]> {
    const { width } = this.config;
    const lengths = sequences.map(({ length }) => length / width);
    const rows = this.joined(sequences);
    const scratch = this.idleScratch.pop() ?? new Scratch();
    const context = scratch.zeros('contexts', ...rows.shape);
    const projected = scratch.zeros('projections', rows.shape[0], 3 * width);
    const projections = divided(projected, lengths);
    const contexts = divided(context, lengths);
    for (let index = from; index < to; index++) {
      const layer = this.layers[index];
      await inTiles(this.programs.project, layer.project, { rows }, { projected });
      onProjected?.(projections);
      for (const [sequence, projection] of projections.entries())
        contexts[sequence].set(await this.attend(layer, scratch, projection, prefix?.[index]));
      await inTiles(this.programs.feedForward, layer.feedForward, { rows, context }, { next: rows });
    }
    this.idleScratch.push(scratch);
    return divided(rows, lengths);
  }

  async release(): Promise<void> {
    for (const program of Object.values(this.programs)) await program.release();
  }

  /** A prefix is padded at its start and the sequence at its end, so that distances between tokens stay. */
  private async attend(
    layer: LayerWeights,
    scratch: Scratch,
    projection: Float32Array,
    before?: Float32Array,
  ): Promise<States> {
    const { width } = this.config;
    const length = projection.length / (3 * width);
    const prefixLength = (before?.length ?? 0) / (3 * width);
    const prefix = scratch.zeros('prefix', roundUp(prefixLength, PREFIX_STEP), 3 * width);
    const projected = scratch.zeros('projected', paddedLength(length), 3 * width);
    const [start] = prefix.shape;
    const keyBias = scratch.zeros('keyBias', start + paddedLength(length));
    if (before) prefix.data.set(before, prefix.data.length - before.length);
    projected.data.set(projection);
    keyBias.data.fill(MASKED_BIAS).fill(0, start - prefixLength, start + length);
    const context = scratch.zeros('context', paddedLength(length), width);
    await this.programs.attend.run({ ...layer.attend, ...(before && { prefix }), projected, keyBias }, undefined, {
      context,
    });
    return context.data.subarray(0, length * width);
  }

  private joined(pieces: readonly Float32Array[]): Rows {
    const { width } = this.config;
    const rows = floats(roundUp(sum(pieces.map(({ length }) => length)) / width, ROW_STEP), width);
    let end = 0;
    for (const piece of pieces) {
      rows.data.set(piece, end);
      end += piece.length;
    }
    return rows;
  }
}
