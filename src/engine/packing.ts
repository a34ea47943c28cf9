import * as tf from '@tensorflow/tfjs';
import { sum } from '../statistics/summary';
import { type FloatArrays, floats, mapValues, sizeOf } from './arrays';
import type { Tensors } from './program';

const PACK_SIZE = 2 ** 16;

interface Member {
  name: string;
  shape: number[];
  offset: number;
  size: number;
}

const sizesOf = (members: Member[]): number[] => members.map(({ size }) => size);

/**
 * Joins small weights end to end, because every input, output and node of a graph has a fixed cost
 * that outweighs a small model's arithmetic. A large weight is a pack of its own and is never copied.
 */
export class Packing {
  private readonly packs: Record<string, Member[]> = {};

  constructor(weights: FloatArrays) {
    let members: Member[] = [];
    let offset = Infinity;
    for (const [name, { shape }] of Object.entries(weights)) {
      const size = sizeOf(shape);
      if (offset + size > PACK_SIZE) {
        members = this.packs[name] = [];
        offset = 0;
      }
      members.push({ name, shape, offset, size });
      offset += size;
    }
  }

  pack(weights: FloatArrays): FloatArrays {
    return mapValues(this.packs, (members) => {
      if (members.length === 1) return { shape: [members[0].size], data: weights[members[0].name].data };
      const pack = floats(sum(sizesOf(members)));
      for (const { name, offset } of members) pack.data.set(weights[name].data, offset);
      return pack;
    });
  }

  unpack(packs: FloatArrays): FloatArrays {
    const entries = Object.entries(this.packs).flatMap(([pack, members]) =>
      members.map(({ name, shape, offset, size }) => [
        name,
        { shape, data: packs[pack].data.subarray(offset, offset + size) },
      ]),
    );
    return Object.fromEntries(entries);
  }

  packTensors(weights: Tensors): Tensors {
    return mapValues(this.packs, (members) => tf.concat(members.map(({ name }) => weights[name].reshape([-1]))));
  }

  unpackTensors(packs: Tensors): Tensors {
    const entries = Object.entries(this.packs).flatMap(([pack, members]) => {
      const pieces = members.length === 1 ? [packs[pack]] : tf.split(packs[pack], sizesOf(members));
      return members.map(({ name, shape }, index) => [name, pieces[index].reshape(shape)]);
    });
    return Object.fromEntries(entries);
  }
}
