// Trains a ready grader's heads on what its frozen base made of the examples.
import { Random } from '../../src/common/random';
import { AdamLearner, type Loss, warmUpThenDecay } from '../../src/engine/adam';
import { type Arrays, filterKeys, type FloatArrays, floats, integers, nest, unnest } from '../../src/engine/arrays';
import { inGroupsOf } from '../../src/engine/batching';
import { binaryCrossEntropy, crossEntropy } from '../../src/engine/layers/cross-entropy';
import { dense, denseWeights } from '../../src/engine/layers/dense';
import type { Device, Dropout, Tensors } from '../../src/engine/program';
import { train } from '../../src/engine/train';
import { initialWeights } from '../../src/engine/weights';
import type { Comparison } from '../../src/grading/entailment/comparison';
import { head, headBatch, type HeadInput, headWeights, standardised } from '../../src/grading/entailment/head';
import { RULED_OUT } from '../../src/grading/grader/key-points';
import { MARKS } from '../../src/grading/types';
import type { Example } from './example';

const HEAD_SETTINGS = {
  hiddenWidth: 64,
  epochs: 3,
  learningRate: 2e-3,
  weightDecay: 2.5,
  wordWeight: 2,
  contradictionWeight: 0.5,
};
const BATCH_SIZE = 64;
const ROW_STEP = 256;
/** Generated answers should be caught, without bending the grader on real ones. */
const GENERATED_WEIGHT = 0.6;
const WEIGHT_OF_KIND: Record<string, number> = { real: 1, written: 1.5, 'key point': 0.75, misconception: 0.75 };
/** It has nearly half of the real answers, all on one subject. */
const BEETLE_WEIGHT = 0.7;
/** Most of what can be learnt about words is in the answers that say only some of them. */
const WHOLE_ANSWER_WORD_WEIGHT = 0.2;
/** Leaves `partial` no chance. */
export const KEY_POINT_BIAS = [0, RULED_OUT, 0];

export interface ReadExample extends Example, HeadInput, Pick<Comparison, 'wordLengths' | 'sentences'> {}

/** For each of the reference's tokens, whether the answer says it. Undefined where the mark does not tell. */
export function tokensSaid({ wordsSaid, wordLengths, mark, kind }: ReadExample): boolean[] | undefined {
  const isKnown = wordsSaid || (mark !== 'partial' && kind in WEIGHT_OF_KIND);
  if (!isKnown) return undefined;
  return wordLengths.flatMap((length, word) => Array(length).fill(wordsSaid?.[word] ?? mark === 'correct'));
}

const weightOf = ({ kind, source }: Example): number =>
  kind === 'real' && source === 'beetle' ? BEETLE_WEIGHT : (WEIGHT_OF_KIND[kind] ?? GENERATED_WEIGHT);

function trainingBatch(examples: readonly ReadExample[]): Arrays {
  const batch = headBatch(examples, BATCH_SIZE, ROW_STEP);
  const [rows, width] = batch.tokens.shape;
  const targets = integers(BATCH_SIZE);
  const markWeights = floats(BATCH_SIZE);
  const contradicts = floats(BATCH_SIZE, 1);
  const contradictionWeights = floats(BATCH_SIZE, 1);
  const said = floats(rows, 1);
  const saidWeights = floats(rows, 1);
  let row = 0;
  examples.forEach((example, index) => {
    const count = example.tokens.length / width;
    const labels = tokensSaid(example)?.slice(0, count);
    targets.data[index] = MARKS.indexOf(example.mark);
    markWeights.data[index] = weightOf(example) / BATCH_SIZE;
    if (example.contradicts !== undefined) {
      contradicts.data[index] = Number(example.contradicts);
      contradictionWeights.data[index] = HEAD_SETTINGS.contradictionWeight * markWeights.data[index];
    }
    if (labels) {
      const weight = HEAD_SETTINGS.wordWeight * (new Set(labels).size > 1 ? 1 : WHOLE_ANSWER_WORD_WEIGHT);
      said.data.set(labels.map(Number), row);
      saidWeights.data.fill(weight / count / BATCH_SIZE, row, row + count);
    }
    row += count;
  });
  return {
    ...batch,
    targets,
    markWeights,
    contradicts,
    contradictionWeights,
    said,
    saidWeights,
    keyPointBias: { shape: [1, MARKS.length], data: Float32Array.from(KEY_POINT_BIAS) },
  };
}

const forward = (weights: Tensors, batch: Tensors, dropout: Dropout): ReturnType<typeof head> =>
  head(weights, standardised(batch, weights), dropout);

/** Telling contradictions apart is a side task, which makes the marks a little better on new subjects. */
const loss: Loss = (weights, batch, dropout) => {
  const { marks, said, pooled } = forward(weights, batch, dropout);
  const possible = marks.add(batch.isKeyPoint.matMul(batch.keyPointBias));
  return crossEntropy(possible, batch.targets, batch.markWeights)
    .add(binaryCrossEntropy(said, batch.said, batch.saidWeights))
    .add(binaryCrossEntropy(dense(pooled, weights, 'contradicts'), batch.contradicts, batch.contradictionWeights));
};

export async function trainHead(
  examples: readonly ReadExample[],
  statistics: FloatArrays,
  seed: string,
  device: Device,
): Promise<FloatArrays> {
  const { hiddenWidth, epochs, learningRate, weightDecay } = HEAD_SETTINGS;
  const [{ answer, overlap }] = examples;
  const kept = headWeights(answer.length, overlap.length, hiddenWidth);
  const weights = initialWeights({ ...kept, ...denseWeights('contradicts', 2 * hiddenWidth, 1) }, new Random(seed));
  const schedule = warmUpThenDecay(epochs * Math.ceil(examples.length / BATCH_SIZE));
  const trained = await train<Arrays, never>({
    learner: new AdamLearner(device, weights, loss, learningRate, { frozen: statistics, schedule, weightDecay }),
    batches: (random) => inGroupsOf(BATCH_SIZE, random.shuffled(examples)).map((group) => () => trainingBatch(group)),
    epochs,
    patience: epochs,
    seed,
  });
  return filterKeys(trained.weights, (name) => name in kept);
}

export interface HeadOutput {
  example: ReadExample;
  marks: number[];
  said: number[];
}

export async function runHead(
  examples: readonly ReadExample[],
  weights: FloatArrays,
  device: Device,
): Promise<HeadOutput[]> {
  const program = device.load((inputs, dropout) => forward(unnest('weights', inputs), inputs, dropout));
  const outputs: HeadOutput[] = [];
  for (const group of inGroupsOf(BATCH_SIZE, examples)) {
    const { marks, said } = await program.run({
      ...nest('weights', weights),
      ...headBatch(group, BATCH_SIZE, ROW_STEP),
    });
    let row = 0;
    group.forEach((example, index) =>
      outputs.push({
        example,
        marks: [...marks.data.subarray(index * MARKS.length, (index + 1) * MARKS.length)],
        said: [...said.data.subarray(row, (row += example.tokens.length / example.answer.length))],
      }),
    );
  }
  await program.release();
  return outputs;
}
