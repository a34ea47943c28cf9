// Fine-tunes a model with a new head, for labels other than our marks or for a score, and predicts with it.
import { filterKeys } from '../engine/arrays';
import { openDevice } from '../engine/devices';
import { argMax, softmax } from '../statistics/softmax';
import { mean, standardDeviation } from '../statistics/summary';
import { Classifier, type EncoderOutput, pairInOrder, questionIds } from './classifier';
import type { Domain, DomainPredictions } from './domain';
import { pairLayoutOf } from './fine-tune';
import { type OpenModel, trainableBert } from './models/open-model';
import type { FineTuningSettings } from './settings';
import { stageHooks, type StageOptions } from './stage';
import type { Prediction, TargetedAnswer } from './targets';
import { type Head, trainHead } from './train-classifier';

function headFor({ target, training }: Domain): { head: Head; predictionOf(logits: number[]): Prediction } {
  const truths = training.map(({ truth }) => truth);
  if (target.kind !== 'score') {
    return {
      head: { outputs: target.labels.length, targets: truths },
      predictionOf: (logits) => ({ value: argMax(logits), chances: softmax(logits) }),
    };
  }
  // Standardised, so that a new head starts at the mean and one learning rate suits every scale.
  const centre = mean(truths);
  const deviation = standardDeviation(truths) || 1;
  return {
    head: { outputs: 1, targets: truths.map((truth) => (truth - centre) / deviation) },
    predictionOf: ([output]) => ({
      value: Math.min(target.highest, Math.max(target.lowest, centre + deviation * output)),
      chances: [],
    }),
  };
}

/** Each answer is read beside its first reference, as in training: other labels do not say which reference is kindest. */
export async function fineTuneForTarget(
  start: OpenModel,
  domain: Domain,
  settings: FineTuningSettings,
  options: StageOptions,
): Promise<DomainPredictions & { notes: string[] }> {
  const { head, predictionOf } = headFor(domain);
  const layout = pairLayoutOf(start, settings);
  const bert = trainableBert(start);
  const device = await openDevice(options.device, 'large');
  const { weights, notes } = await trainHead(
    // A grader's own head is for the three marks, even where it has the right size.
    { ...bert, weights: filterKeys(bert.weights, (name) => !name.startsWith('marks.')) },
    domain.training,
    head,
    { ...settings, ...layout },
    { device, seed: options.seed ?? 1 },
    stageHooks('fine-tuning', start.saved, [domain.training, domain.target, settings], options),
  );

  const { tokenizer, config } = bert;
  const classifier = new Classifier({ ...bert, weights }, device);
  async function predict(answers: TargetedAnswer[]): Promise<Prediction[]> {
    const pairs = answers.map(({ question, text }) => {
      const texts = {
        question: layout.readsQuestion ? questionIds(tokenizer, question.text) : [],
        reference: tokenizer.ids(question.references[0]),
        answer: tokenizer.ids(text),
      };
      return pairInOrder(tokenizer, layout.order, texts, config.longest);
    });
    const outputs = await classifier.read(pairs, () => options.signal?.throwIfAborted());
    return pairs.map((pair) => predictionOf((outputs.get(pair) as EncoderOutput).logits));
  }
  try {
    return { test: await predict(domain.test), validation: await predict(domain.validation), notes };
  } finally {
    await classifier.release();
  }
}
