// Training, prediction and export for every network that predicts each response from those before it.
import * as tf from '@tensorflow/tfjs';
import { groupBy } from '../../../common/group-by';
import type { Random } from '../../../common/random';
import { AdamLearner } from '../../../engine/adam';
import { type Arrays, type FloatArrays, mapValues, nest, unnest } from '../../../engine/arrays';
import { inGroupsOf, paddedLength } from '../../../engine/batching';
import { binaryCrossEntropy } from '../../../engine/layers/cross-entropy';
import { type Device, type Dropout, noDropout, type Tensors } from '../../../engine/program';
import { paddedWeights, startingWeights } from '../../../engine/grow-weights';
import type { WeightSpecs } from '../../../engine/weights';
import { sigmoid } from '../../../statistics/sigmoid';
import { sum } from '../../../statistics/summary';
import type { Tokens } from '../../vocabulary';
import {
  type BuiltModel,
  lengthOf,
  type Predictor,
  type Span,
  TOKENS_PER_PREDICTION_BATCH,
  type TracingModel,
  type WarmStart,
} from '../model';
import { LEAST_GAIN, type TrainingSettings } from '../settings';
import { checkSubject, chooseSubjects, type SubjectChoice, type Subjects } from '../subjects';
import { type LiveNetwork, liveNetwork } from './live-network';
import { GRADIENT_LIMIT } from './recipe';
import { type BatchSource, type Describer, stepBatch } from './step-batch';
import { packWindows, queryWindows, trainingWindows } from './windows';

/** A small log gets smaller batches, or an epoch would be a step or two. */
const FEWEST_STEPS = 16;

/** Those of a saved model that training goes on from. The new ones add to them. */
export interface EarlierStatistics extends Pick<WarmStart, 'repeated'> {
  statistics: FloatArrays;
}

/** Inputs that are computed outside the network, perhaps from statistics of the training students. */
export interface Features {
  count: number;
  /** True if they depend on when a response is asked for. */
  readsTimes?: boolean;
  /** The statistics are stored with the weights. */
  fit(
    tokens: Tokens,
    students: Span[],
    earlier?: EarlierStatistics,
  ): { statistics: FloatArrays; ofEpoch(random: Random): Describer };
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
  independentQueries?: boolean;
  /** True if it can read a longer history than it was trained on. All that passes between steps is then in a `scan`. */
  recurrent?: boolean;
  features?: Features;
  /** Weights that a new network starts from, in place of random ones. */
  fittedWeights?(tokens: Tokens, students: Span[], ofEpoch: (random: Random) => Describer): FloatArrays;
  /** Inputs that only make a batch cheaper. An exported file does without them. */
  furtherInputs?(batch: Arrays): Arrays;
}

interface NetworkSettings {
  batchSize: number;
  maxLength: number;
  learningRate: number;
  weightDecay?: number;
  averagedSteps?: number;
  packed?: boolean;
  gradientLimit?: number;
  leastGain?: number;
}

function networkLoss(
  network: NextStepNetwork,
  responses: number,
  weights: Tensors,
  batch: Tensors,
  dropout: Dropout,
): tf.Tensor {
  const { logits, extraLoss } = network.forward(weights, batch, dropout);
  const loss = binaryCrossEntropy(logits.reshape(batch.targets.shape), batch.targets, batch.lossWeights);
  // Drawn towards zero, a saved model's rows that the new data never uses would be wiped out.
  const penalised = mapValues(weights, (weight, name) => {
    const saved = weights[`saved/${name}`];
    return saved ? weight.sub(saved) : weight;
  });
  const extras = [extraLoss?.(), network.penalty?.(penalised).div(responses)];
  return extras.reduce((total: tf.Tensor, extra) => (extra ? total.add(extra) : total), loss);
}

/** Adds the statistics to the weights, since predictions need both. */
class LearnerWithStatistics extends AdamLearner {
  statistics: FloatArrays = {};

  override weights(): FloatArrays {
    return { ...super.weights(), ...nest('statistics', this.statistics) };
  }
}

const completed = ({ furtherInputs }: NextStepNetwork, batch: Arrays): Arrays => ({
  ...batch,
  ...furtherInputs?.(batch),
});

function sourceFor({ subjects, features }: NextStepNetwork, weights: FloatArrays): Omit<BatchSource, 'tokens'> {
  const describer = features?.describer(unnest('statistics', weights));
  return { subjectOf: subjects.of, features: features && describer && { count: features.count, describer } };
}

function predictorOf(network: NextStepNetwork, { maxLength }: NetworkSettings, device: Device): Predictor {
  const longest = network.recurrent ? Number.MAX_SAFE_INTEGER : maxLength;
  const program = device.load((inputs, dropout) => ({
    logits: network.forward(unnest('weights', inputs), inputs, dropout).logits,
  }));
  return {
    async predict(weights, tokens, queries) {
      const chances = new Float32Array(queries.length);
      const source = { ...sourceFor(network, weights), tokens };
      const windows = queryWindows(tokens, queries, longest, network.independentQueries ?? false);
      for (const [length, sameLength] of groupBy(windows, (window) => paddedLength(lengthOf(window), longest))) {
        const rowCount = Math.ceil(TOKENS_PER_PREDICTION_BATCH / length);
        for (const group of inGroupsOf(rowCount, sameLength)) {
          const batch = completed(network, stepBatch(source, inGroupsOf(1, group), rowCount, length));
          const { data } = (await program.run({ ...nest('weights', weights), ...batch })).logits;
          group.forEach(({ start, queriesByRow }, batchRow) =>
            queriesByRow?.forEach(
              ({ index }, row) => (chances[index] = sigmoid(data[batchRow * length + row - start])),
            ),
          );
        }
      }
      return chances;
    },
    release: () => program.release(),
  };
}

/** Gives a network its batches, its optimiser and its predictor. */
export function buildNextStep(network: NextStepNetwork, settings: NetworkSettings, device: Device): BuiltModel {
  const { maxLength, learningRate, weightDecay, averagedSteps } = settings;
  const { packed = true, gradientLimit = GRADIENT_LIMIT, leastGain = LEAST_GAIN } = settings;
  return {
    notes: network.subjects.notes,
    readsTimes: network.features?.readsTimes,
    predictor: () => predictorOf(network, settings, device),

    live(weights) {
      const live: LiveNetwork = {
        logits: (tensors, batch) => network.forward(tensors, batch, noDropout).logits,
        completed: (batch) => completed(network, batch),
        newSource: () => sourceFor(network, weights),
        recurrent: network.recurrent,
        maxLength,
      };
      return liveNetwork(live, weights, device);
    },

    training(tokens, students, random, chunkLength = Infinity, start) {
      const responses = sum(students.map(lengthOf));
      const longest = students.reduce((most, student) => Math.max(most, lengthOf(student)), 0);
      const length = paddedLength(Math.min(longest, chunkLength, maxLength), maxLength);
      const rowCount = Math.min(settings.batchSize, Math.ceil(responses / length / FEWEST_STEPS));
      const earlier = start && { statistics: unnest('statistics', start.weights), repeated: start.repeated };
      const fitted = network.features?.fit(tokens, students, earlier);
      const frozen = start && network.penalty && nest('saved', paddedWeights(start.weights, network.weights));
      const weights = startingWeights(network.weights, random, start?.weights);
      if (fitted && !start) Object.assign(weights, network.fittedWeights?.(tokens, students, fitted.ofEpoch));
      const learner = new LearnerWithStatistics(
        device,
        weights,
        (tensors, batch, dropout) => networkLoss(network, responses, tensors, batch, dropout),
        learningRate,
        { weightDecay, averagedSteps, maxGradientNorm: gradientLimit || undefined, frozen },
      );
      learner.statistics = fitted?.statistics ?? {};
      return {
        learner,
        leastGain,
        batches(epochRandom) {
          const chunk = packed ? chunkLength : Math.min(chunkLength, length);
          const windows = epochRandom.shuffled(trainingWindows(students, chunk, length, epochRandom));
          const allRows = packed ? packWindows(windows, length) : inGroupsOf(1, windows);
          const groups = inGroupsOf(rowCount, epochRandom.shuffled(allRows));
          const features = fitted && { count: network.features?.count ?? 0, describer: fitted.ofEpoch(epochRandom) };
          const source = { tokens, subjectOf: network.subjects.of, features };
          return groups.map(
            (rows) => () => completed(network, stepBatch(source, rows, rowCount, length, groups.length / responses)),
          );
        },
      };
    },

    exportable(weights, tokens, { start, end }) {
      const window = { start, end: Math.min(end, start + maxLength), historyStart: start };
      return {
        weights,
        examples: stepBatch({ ...sourceFor(network, weights), tokens }, [[window]], 1, maxLength),
        compute: (tensors, batch) => ({
          chance: network.forward(tensors, batch, noDropout).logits.sigmoid().reshape([1, maxLength]),
        }),
      };
    },
  };
}

/** A model from its network, whose `subject` setting chooses between skills and items. */
export function nextStepModel<Settings extends NetworkSettings & TrainingSettings & SubjectChoice>(
  networkOf: (settings: Settings, subjects: Subjects) => NextStepNetwork,
  model: Omit<TracingModel<Settings>, 'build'>,
): TracingModel<Settings> {
  return {
    ...model,
    checkLog: checkSubject,
    build: (settings, vocabulary, device) =>
      buildNextStep(networkOf(settings, chooseSubjects(model.title, settings, vocabulary)), settings, device),
  };
}
