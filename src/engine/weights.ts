import type { Random } from '../common/random';
import { type FloatArrays, floats, mapValues } from './arrays';

/** A weight's shape, and the normal distribution that it starts from. Both of its figures default to zero. */
export type WeightSpecs = Record<string, { shape: number[]; mean?: number; spread?: number }>;

export function initialWeights(specs: WeightSpecs, random: Random): FloatArrays {
  return mapValues(specs, ({ shape, mean = 0, spread = 0 }) => ({
    shape,
    data: floats(...shape).data.map(() => (spread === 0 ? mean : mean + spread * random.normal())),
  }));
}
