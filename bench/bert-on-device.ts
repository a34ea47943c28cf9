// Tracemark's side of the graders' times on a device. It takes the arguments of bert_on_device_pytorch.py.
import { Random } from '../src/common/random';
import { AdamLearner } from '../src/engine/adam';
import { openDevice } from '../src/engine/devices';
import { Classifier } from '../src/grading/classifier';
import { fineTuningSettings } from '../src/grading/settings';
import { markBatch, markLoss, trainClassifier } from '../src/grading/train-classifier';
import { medianStep, print, secondsFor } from './measure';
import { randomAnswers, randomBert, WORDS } from './random-bert';

const BATCH = 16;
const LENGTH = 64;

const [work, base, count, deviceName] = process.argv.slice(2);
const bert = randomBert(base);
const device = await openDevice(deviceName, 'large');

async function step(): Promise<object> {
  const random = new Random('bench');
  const learner = new AdamLearner(device, bert.weights, markLoss(bert.config), 3e-5, { maxGradientNorm: 1 });
  const examples = Array.from({ length: BATCH }, () => ({
    pair: { ids: Array.from({ length: LENGTH }, () => random.below(WORDS)), secondStart: LENGTH / 2 },
    target: random.below(3),
  }));
  const batch = markBatch(examples, BATCH, LENGTH);
  const seconds = await medianStep(Number(count), (index) => learner.step(batch, index, random));
  await learner.release();
  return { seconds };
}

async function fineTune(): Promise<object> {
  const answers = randomAnswers(Number(count));
  const settings = { ...fineTuningSettings.parse({ epochs: 1 }), order: 'reference-first' as const };
  const started = performance.now();
  const { losses } = await trainClassifier(bert, answers, settings, { device, seed: 1 });
  return { seconds: (performance.now() - started) / 1000, logLoss: losses[0] };
}

async function suggest(): Promise<object> {
  const { tokenizer } = bert;
  const pairs = randomAnswers(Number(count)).map(({ question, text }) =>
    tokenizer.pair(tokenizer.ids(text), tokenizer.ids(question.references[0])),
  );
  const classifier = new Classifier(bert, device);
  const seconds = await secondsFor(() => classifier.read(pairs));
  await classifier.release();
  return { seconds };
}

const works: Record<string, () => Promise<object>> = { step, 'fine-tune': fineTune, suggest };
print({ ...(await works[work]()), device: device.name });
