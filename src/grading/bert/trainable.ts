// Which weights a training changes, and low-rank adapters.
import type { Random } from '../../common/random';
import { filterKeys, type FloatArrays } from '../../engine/arrays';
import { adapterWeights } from '../../engine/layers/dense';
import { initialWeights, type WeightSpecs } from '../../engine/weights';

/** `every` weight changes, as in the paper, or only low-rank `adapters` and the heads. */
type Method = 'every' | 'adapters';

const HEADS = /^(marks|nextSentence|word(Head|HeadNorm|Decoder))\./;
const ADAPTED = /^(layer\d+\.\w+|pool)\.kernel$/;
export const isAdapter = (name: string): boolean => /\.(down|up)$/.test(name);

/** Initialises those in `specs` that the weights lack. */
function withMissingWeights(weights: FloatArrays, specs: WeightSpecs, random: Random): FloatArrays {
  const missing = filterKeys(specs, (name) => !(name in weights));
  return { ...initialWeights(missing, random), ...weights };
}

/** Folds each adapter into its layer, which then gives the same outputs for less work. */
export function mergeAdapters(weights: FloatArrays): FloatArrays {
  const merged = filterKeys(weights, (name) => !isAdapter(name));
  for (const [name, down] of Object.entries(filterKeys(weights, (key) => key.endsWith('.down')))) {
    const up = weights[name.replace(/down$/, 'up')];
    const kernelName = name.replace(/down$/, 'kernel');
    const [rank, outputs] = up.shape;
    const data = weights[kernelName].data.slice();
    down.data.forEach((factor, index) => {
      const to = Math.floor(index / rank) * outputs;
      const from = (index % rank) * outputs;
      for (let column = 0; column < outputs; column++) data[to + column] += factor * up.data[from + column];
    });
    merged[kernelName] = { shape: weights[kernelName].shape, data };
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
  const weights = filterKeys(withMissingWeights(all, heads, random), (name) => !HEADS.test(name) || name in heads);
  if (method === 'every') return { trainable: mergeAdapters(weights), frozen: {} };

  const adapters = Object.entries(filterKeys(weights, (name) => ADAPTED.test(name))).map(([name, { shape }]) =>
    adapterWeights(name.replace('.kernel', ''), shape[0], shape[1], rank),
  );
  const adapted = withMissingWeights(weights, Object.assign({}, ...adapters), random);
  const isTrained = (name: string): boolean => isAdapter(name) || HEADS.test(name) || (name in heads && !(name in all));
  return { trainable: filterKeys(adapted, isTrained), frozen: filterKeys(adapted, (name) => !isTrained(name)) };
}
