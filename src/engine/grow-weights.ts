// Weights for training that goes on from a saved model, whose tables may need more rows.
import type { Random } from '../common/random';
import { type FloatArrays, floats, mapValues } from './arrays';
import { initialWeights, type WeightSpecs } from './weights';

/** The fresh weights, with the old ones in place of their first rows. A table may have gained rows, and nothing else. */
export function grownWeights(old: FloatArrays, fresh: FloatArrays): FloatArrays {
  return mapValues(fresh, ({ shape, data }, name) => {
    const [rows = 1, ...rest] = old[name]?.shape ?? [Infinity];
    if (rows > (shape[0] ?? 1) || rest.join() !== shape.slice(1).join())
      throw new Error(`The saved weights ${name} do not fit the shape ${shape.join(' by ')}.`);
    const grown = data.slice();
    grown.set(old[name].data);
    return { shape, data: grown };
  });
}

export function startingWeights(specs: WeightSpecs, random: Random, old?: FloatArrays): FloatArrays {
  const fresh = initialWeights(specs, random);
  return old ? grownWeights(old, fresh) : fresh;
}

/** The old weights at the shapes of `like`, with zeros in the new rows. */
export function paddedWeights(old: FloatArrays, like: Record<string, { shape: number[] }>): FloatArrays {
  return grownWeights(
    old,
    mapValues(like, ({ shape }) => floats(...shape)),
  );
}
