import type { Random } from '../common/random';
import { type FloatArrays, floats, mapValues } from './arrays';

/** A weight's shape, and the normal distribution that it starts from. Both parameters default to zero. */
export type WeightSpecs = Record<string, { shape: number[]; mean?: number; standardDeviation?: number }>;

export function initialWeights(specs: WeightSpecs, random: Random): FloatArrays {
  return mapValues(specs, ({ shape, mean = 0, standardDeviation = 0 }) => ({
    shape,
    data: floats(...shape).data.map(() =>
      standardDeviation === 0 ? mean : mean + standardDeviation * random.normal(),
    ),
  }));
}
