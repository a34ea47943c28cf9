import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import type { FloatArrays } from '../engine/arrays';
import type { Device } from '../engine/program';
import { type EpochRecord, train, type TrainingHooks } from '../engine/train';
import { score } from '../statistics/scores';
import { foldRows } from './fold-rows';
import { findModel } from './models';
import type { RunPlan } from './plan';
import { findProtocol } from './protocols';
import type { EpochPoint, FoldResult } from './run-types';
import {
  furtherScoresOf,
  keepResponses,
  outcomesOf,
  type Predictions,
  predictResponses,
  type Responses,
  type Scorer,
} from './scoring';
import type { Fold } from './splits';
import { studentsOfFold } from './student-roles';
import type { TrainedModel } from './trained-model';
import { tokenise } from './vocabulary';
import { scoreWithoutCopies } from './without-copies';

export interface Validation {
  score: number;
  auc: number | null;
  logLoss: number;
}

export interface FoldOutcome {
  result: FoldResult;
  model: TrainedModel;
  predictions: Predictions;
  curve: EpochPoint[];
  notes: string[];
}

export function epochPoint(fold: number, { epoch, loss, validation }: EpochRecord<Validation>): EpochPoint {
  return {
    fold,
    epoch,
    trainingLoss: loss,
    validationLoss: validation?.logLoss ?? null,
    validationAuc: validation?.auc ?? null,
  };
}

/** Exactly `size` of the responses, or all of them, and the same ones whatever the run's seed. */
function fixedSample(responses: Responses, size: number): Responses {
  const random = new Random('validation sample');
  let wanted = size;
  const total = responses.rows.length;
  return keepResponses(responses, (_, index) => random.chance(wanted / (total - index)) && wanted-- > 0);
}

async function validate(scorer: Scorer, weights: FloatArrays, sample: Responses): Promise<Validation> {
  const { chances } = await predictResponses(scorer, weights, sample);
  if (chances.some(Number.isNaN)) throw new Refusal('The predictions stopped being numbers. Lower the learning rate.');
  const { auc, logLoss } = score(outcomesOf(scorer.log, sample), chances);
  return { score: auc ?? -logLoss, auc, logLoss };
}

/** Trains on a fold's training students, stops on its validation students, and scores its test students. */
export async function runFold(
  plan: RunPlan,
  fold: Fold,
  device: Device,
  hooks: TrainingHooks<Validation> & { onTesting?(fraction: number): void } = {},
): Promise<FoldOutcome> {
  const started = performance.now();
  const { log, settings } = plan;
  const { scoresUnknown, chunkLength, slides } = findProtocol(plan.protocol);
  const { histories, train: trained, vocabulary, valid, test: scored, historyEnds, unknown } = foldRows(plan, fold);
  const tokens = tokenise(log, vocabulary);
  const model = findModel(plan.model).build(settings, vocabulary, device);
  const notes = [...model.notes];

  const sample = fixedSample(valid, settings.validationSample);
  if (scored.rows.length === 0)
    throw new Refusal(`Fold ${fold.fold} has nothing to score: its test students have only ${unknown}.`);
  if (unknown)
    notes.push(`Fold ${fold.fold} has ${unknown}: ${scoresUnknown ? 'scored from the history alone' : 'not scored'}.`);
  if (sample.rows.length === 0) notes.push(`Fold ${fold.fold} has nothing to validate on, so it kept its last epoch.`);

  if (new Set(outcomesOf(log, trained)).size === 1) {
    notes.push(
      `Only one outcome occurs among the training responses of fold ${fold.fold}, so its model has learnt nothing else.`,
    );
  }

  const scorer = { log, tokens, chunkLength, predictor: model.predictor() };
  try {
    const seed = `${plan.seed}/${fold.fold}`;
    const { weights, bestEpoch, history } = await train(
      {
        ...model.training(tokens, histories, new Random(seed, 'weights'), chunkLength),
        validate: sample.rows.length > 0 ? (candidate) => validate(scorer, candidate, sample) : undefined,
        epochs: settings.epochs,
        patience: settings.patience,
        seed,
      },
      hooks,
    );
    const predictions = await predictResponses({ ...scorer, slides, historyEnds }, weights, scored, (fraction) => {
      hooks.signal?.throwIfAborted();
      hooks.onTesting?.(fraction);
    });

    return {
      result: {
        fold: fold.fold,
        ...score(outcomesOf(log, scored), predictions.chances),
        ...furtherScoresOf(log, predictions),
        withoutCopies: scoreWithoutCopies(log, predictions),
        epochs: history.length,
        bestEpoch,
        validationAuc: history[bestEpoch - 1].validation?.auc ?? null,
        students: { train: fold.train.length, valid: fold.valid.length, test: fold.test.length },
        seconds: (performance.now() - started) / 1000,
      },
      model: {
        model: plan.model,
        settings,
        protocol: plan.protocol,
        vocabulary,
        ...studentsOfFold(log, fold),
        weights,
      },
      predictions,
      curve: history.map((record) => epochPoint(fold.fold, record)),
      notes,
    };
  } finally {
    await scorer.predictor.release();
  }
}
