import type { Random } from '../../common/random';
import { filterKeys, type FloatArrays } from '../../engine/arrays';
import { adapterWeights } from '../../engine/layers/dense';
import { initialWeights, type WeightSpecs } from '../../engine/weights';

/** `every` weight changes, as in the paper, or only low-rank `adapters` and the heads. */
export type Method = 'every' | 'adapters';

const HEADS = /^(marks|nextSentence|word(Head|HeadNorm|Decoder))\./;
const ADAPTED = /^(layer\d+\.\w+|pool)\.kernel$/;
export const isAdapter = (name: string): boolean => /\.(down|up)$/.test(name);

/** Adds the parts in `specs` that the weights lack. */
export function withParts(weights: FloatArrays, specs: WeightSpecs, random: Random): FloatArrays {
  return {
    ...initialWeights(
      filterKeys(specs, (name) => !(name in weights)),
      random,
    ),
    ...weights,
  };
}

/** Folds each adapter into its layer, which then gives the same outputs for less work. */
export function mergeAdapters(weights: FloatArrays): FloatArrays {
  const merged = filterKeys(weights, (name) => !isAdapter(name));
  for (const [name, down] of Object.entries(filterKeys(weights, (key) => key.endsWith('.down')))) {
    const [up, kernel] = ['up', 'kernel'].map((part) => name.replace(/down$/, part));
    const [rank, outputs] = weights[up].shape;
    const [data, upData] = [weights[kernel].data.slice(), weights[up].data];
    for (let index = 0; index < down.data.length; index++) {
      const [factor, to, from] = [down.data[index], Math.floor(index / rank) * outputs, (index % rank) * outputs];
      for (let column = 0; column < outputs; column++) data[to + column] += factor * upData[from + column];
    }
    merged[kernel] = { shape: weights[kernel].shape, data };
  }
  return merged;
}

/**
 * Divides the weights into those that training changes and the rest. Adapters that exist are trained further.
 * @param heads The heads that this training uses. The others are left out of both.
 */
export function chooseTrainable(
  all: FloatArrays,
  { method, rank }: { method: Method; rank: number },
  heads: WeightSpecs,
  random: Random,
): { trainable: FloatArrays; frozen: FloatArrays } {
  const weights = filterKeys(withParts(all, heads, random), (name) => !HEADS.test(name) || name in heads);
  if (method === 'every') return { trainable: mergeAdapters(weights), frozen: {} };

  const adapters = Object.entries(filterKeys(weights, (name) => ADAPTED.test(name))).map(([name, { shape }]) =>
    adapterWeights(name.replace('.kernel', ''), shape[0], shape[1], rank),
  );
  const adapted = withParts(weights, Object.assign({}, ...adapters), random);
  const changes = (name: string): boolean => isAdapter(name) || HEADS.test(name) || (name in heads && !(name in all));
  return { trainable: filterKeys(adapted, changes), frozen: filterKeys(adapted, (name) => !changes(name)) };
}
