// Tracemark's side of a fine-tuning step, and of the machine's peak. It prints what bert_step_pytorch.py prints.
import { terminalStore } from '../src/cli/model-store';
import { Random } from '../src/common/random';
import { AdamLearner } from '../src/engine/adam';
import { floats } from '../src/engine/arrays';
import { openDevice } from '../src/engine/devices';
import { productRate } from '../src/engine/devices/product-rate';
import { denseWeights } from '../src/engine/layers/dense';
import type { BertConfig } from '../src/grading/bert/config';
import { chooseTrainable } from '../src/grading/bert/trainable';
import { openModel, trainableBert } from '../src/grading/models/open-model';
import { markBatch, markLoss } from '../src/grading/train-classifier';
import { medianStep, print } from './measure';

/** Fine-tuning keeps only the words that its texts use. */
const BATCH = 16;
const LENGTH = 64;
const WORDS = 3000;

/** Those that a step really does: the last layer needs only keys and values from any token but the first. */
function productOperations({ layers, width, hiddenWidth }: BertConfig): number {
  const fullLayer = 4 * width * width + 2 * width * hiddenWidth + 2 * LENGTH * width;
  const multiplications = BATCH * (LENGTH * ((layers - 1) * fullLayer + 2 * width * width) + fullLayer);
  return 2 * 3 * multiplications; // A product forward and two back, each with an addition to a multiplication.
}

const [base, steps] = process.argv.slice(2);
const device = await openDevice('cpu', 'large');
if (base === 'peak') {
  print({ seconds: 0, gigaflops: await productRate(device) });
} else {
  const { config, weights } = trainableBert(await openModel(base, terminalStore(true)));
  const random = new Random('bench');
  const words = floats(WORDS, config.width);
  words.data.set(weights.words.data.subarray(0, words.data.length));
  const heads = { ...denseWeights('pool', config.width, config.width), ...denseWeights('marks', config.width, 3) };
  const { trainable } = chooseTrainable({ ...weights, words }, { method: 'every', rank: 0 }, heads, random);
  const learner = new AdamLearner(device, trainable, markLoss(config), 3e-5, { maxGradientNorm: 1 });
  const examples = Array.from({ length: BATCH }, () => ({
    pair: { ids: Array.from({ length: LENGTH }, () => random.below(WORDS)), secondStart: LENGTH / 2 },
    target: random.below(3),
  }));
  const batch = markBatch(examples, BATCH, LENGTH);
  const seconds = await medianStep(Number(steps), (index) => learner.step(batch, index, random));
  print({ seconds, gigaflops: productOperations(config) / seconds / 1e9 });
}
