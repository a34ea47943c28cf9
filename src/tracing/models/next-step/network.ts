import * as tf from '@tensorflow/tfjs';
import { groupBy } from '../../../common/group-by';
import type { Random } from '../../../common/random';
import { AdamLearner } from '../../../engine/adam';
import { type Arrays, type FloatArrays, nest, unnest } from '../../../engine/arrays';
import { inGroupsOf, paddedLength } from '../../../engine/batching';
import { binaryCrossEntropy } from '../../../engine/layers/cross-entropy';
import { lookup } from '../../../engine/layers/lookup';
import { type Device, type Dropout, noDropout, type Tensors } from '../../../engine/program';
import type { Learner } from '../../../engine/train';
import { initialWeights, type WeightSpecs } from '../../../engine/weights';
import { sigmoid } from '../../../statistics/sigmoid';
import type { Tokens } from '../../vocabulary';
import type { BuiltModel, Predictor, Span } from '../model';
import { LEAST_GAIN } from '../settings';
import type { Subjects } from '../subjects';
import { type BatchSource, type Describer, RESPONSES, stepBatch } from './step-batch';
import { lengthOf, packWindows, queryWindows, trainingWindows } from './windows';

export const EMBEDDING_SPREAD = 0.05;
/** Keeps a prediction batch's attention scores within the processor's cache. */
const TOKENS_PER_PREDICTION_BATCH = 1600;
/** A small log gets smaller batches, or an epoch would be a step or two. */
const FEWEST_STEPS = 16;

/** Inputs that are computed outside the network, perhaps from statistics of the training students. */
export interface Features {
  count: number;
  /** The statistics are stored with the weights. */
  fit(tokens: Tokens, students: Span[]): { statistics: FloatArrays; ofEpoch(random: Random): Describer };
  describer(statistics: FloatArrays): Describer;
}

/** A network that predicts every response of a sequence from those before it, in one pass over a `stepBatch`. */
export interface NextStepNetwork {
  subjects: Subjects;
  weights: WeightSpecs;
  /** `logits` is [rows * length, 1]. `extraLoss` is built only in training. */
  forward(weights: Tensors, batch: Tensors, dropout: Dropout): { logits: tf.Tensor; extraLoss?(): tf.Tensor };
  /** Minus the log of a prior on the weights. It counts once against all of the training responses. */
  penalty?(weights: Tensors): tf.Tensor;
  /** True if the subject asked at one step leaves later steps as they are. */
  independentAsks?: boolean;
  /** True if it can read a longer history than it was trained on. */
  recurrent?: boolean;
  features?: Features;
}

export interface NetworkSettings {
  batchSize: number;
  maxLength: number;
  learningRate: number;
  weightDecay?: number;
  averagedSteps?: number;
}

/** [rows, length]: 0 where a sequence starts, else 1. */
export const continuesIn = (batch: Tensors): tf.Tensor => batch.step.step(0);

/** A table with a row for each pairing of a subject and a response. */
export const interactionWeights = (subjects: Subjects, width: number): WeightSpecs => ({
  interactions: { shape: [RESPONSES * subjects.count, width], spread: EMBEDDING_SPREAD },
});

export function previousInteractions({ interactions }: Tensors, batch: Tensors): tf.Tensor {
  return lookup(interactions, batch.previousSubject.mul(tf.scalar(RESPONSES, 'int32')).add(batch.previousResponse));
}

export function networkLoss(
  network: NextStepNetwork,
  responses: number,
  weights: Tensors,
  batch: Tensors,
  dropout: Dropout,
): tf.Tensor {
  const { logits, extraLoss } = network.forward(weights, batch, dropout);
  const loss = binaryCrossEntropy(logits.reshape(batch.targets.shape), batch.targets, batch.lossWeights);
  const extras = [extraLoss?.(), network.penalty?.(weights).div(responses)];
  return extras.reduce((sum: tf.Tensor, extra) => (extra ? sum.add(extra) : sum), loss);
}

/** Hands on the statistics with the weights, since predictions need both. */
function withStatistics(learner: Learner<Arrays>, statistics: FloatArrays): Learner<Arrays> {
  return {
    get state() {
      return learner.state;
    },
    set state(state) {
      learner.state = state;
    },
    step: (...given) => learner.step(...given),
    weights: () => ({ ...learner.weights(), ...nest('statistics', statistics) }),
    fetch: async () => learner.fetch?.(),
    release: () => learner.release(),
  };
}

function sourceFor({ subjects, features }: NextStepNetwork, tokens: Tokens, weights: FloatArrays): BatchSource {
  const describer = features?.describer(unnest('statistics', weights));
  return { tokens, subjectOf: subjects.of, features: features && describer && { count: features.count, describer } };
}

function predictorOf(network: NextStepNetwork, { maxLength }: NetworkSettings, device: Device): Predictor {
  const longest = network.recurrent ? Number.MAX_SAFE_INTEGER : maxLength;
  const program = device.load((inputs, dropout) => ({
    logits: network.forward(unnest('weights', inputs), inputs, dropout).logits,
  }));
  return {
    async predict(weights, tokens, queries) {
      const chances = new Float32Array(queries.length);
      const source = sourceFor(network, tokens, weights);
      const windows = queryWindows(tokens, queries, longest, network.independentAsks ?? false);
      for (const [length, alike] of groupBy(windows, (window) => paddedLength(lengthOf(window), longest))) {
        const rowCount = Math.ceil(TOKENS_PER_PREDICTION_BATCH / length);
        for (const group of inGroupsOf(rowCount, alike)) {
          const batch = stepBatch(source, inGroupsOf(1, group), rowCount, length);
          const { data } = (await program.run({ ...nest('weights', weights), ...batch })).logits;
          group.forEach(({ start, asks }, batchRow) =>
            asks?.forEach(({ index }, row) => (chances[index] = sigmoid(data[batchRow * length + row - start]))),
          );
        }
      }
      return chances;
    },
    release: () => program.release(),
  };
}

/** Gives a network its batches, its optimiser and its predictor. */
export function nextStepModel(network: NextStepNetwork, settings: NetworkSettings, device: Device): BuiltModel {
  const { maxLength, learningRate, weightDecay, averagedSteps } = settings;
  return {
    notes: network.subjects.notes,
    predictor: () => predictorOf(network, settings, device),

    training(tokens, students, random, chunkLength = Infinity) {
      const responses = students.reduce((sum, student) => sum + lengthOf(student), 0);
      const longest = students.reduce((most, student) => Math.max(most, lengthOf(student)), 0);
      const length = paddedLength(Math.min(longest, chunkLength, maxLength), maxLength);
      const rowCount = Math.min(settings.batchSize, Math.ceil(responses / length / FEWEST_STEPS));
      const fitted = network.features?.fit(tokens, students);
      const adam = new AdamLearner(
        device,
        initialWeights(network.weights, random),
        (weights, batch, dropout) => networkLoss(network, responses, weights, batch, dropout),
        learningRate,
        { weightDecay, averagedSteps, longestGradient: 1 },
      );
      return {
        learner: withStatistics(adam, fitted?.statistics ?? {}),
        leastGain: LEAST_GAIN,
        batches(epochRandom) {
          const windows = epochRandom.shuffled(trainingWindows(students, chunkLength, length, epochRandom));
          const groups = inGroupsOf(rowCount, epochRandom.shuffled(packWindows(windows, length)));
          const features = fitted && { count: network.features?.count ?? 0, describer: fitted.ofEpoch(epochRandom) };
          const source = { tokens, subjectOf: network.subjects.of, features };
          return groups.map((rows) => () => stepBatch(source, rows, rowCount, length, groups.length / responses));
        },
      };
    },

    exportable(weights, tokens, { start, end }) {
      const window = { start, end: Math.min(end, start + maxLength), historyStart: start };
      return {
        weights,
        examples: stepBatch(sourceFor(network, tokens, weights), [[window]], 1, maxLength),
        compute: (tensors, batch) => ({
          chance: network.forward(tensors, batch, noDropout).logits.sigmoid().reshape([1, maxLength]),
        }),
      };
    },
  };
}
