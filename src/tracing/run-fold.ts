import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import type { FloatArrays } from '../engine/arrays';
import type { Device } from '../engine/program';
import { type EpochRecord, train, type TrainingHooks } from '../engine/train';
import { score } from '../statistics/scores';
import { type FoldRows, foldRows } from './fold-rows';
import { buildTrained, findModel } from './models';
import type { BuiltModel } from './models/model';
import { warmStartOf, withEarlierStudents } from './origin';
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
import { tokenise, type Vocabulary } from './vocabulary';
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

/** Refuses a fold that cannot be run, and says what a reader should know of one that can. */
function checkRows(
  { log, protocol, origin }: RunPlan,
  fold: number,
  { train, valid, test, unknown }: FoldRows,
): string[] {
  if (test.rows.length === 0) {
    const cause = unknown ?? 'responses that the saved model was made from';
    throw new Refusal(`Fold ${fold} has nothing to score: its test students have only ${cause}.`);
  }
  if (origin && valid.rows.length === 0)
    throw new Refusal(`Fold ${fold} has nothing new to validate on, so more training could not be shown to help.`);
  const notes = [];
  const treatment = findProtocol(protocol).scoresUnknown ? 'scored from the history alone' : 'not scored';
  if (unknown) notes.push(`Fold ${fold} has ${unknown}: ${treatment}.`);
  if (valid.rows.length === 0) notes.push(`Fold ${fold} has nothing to validate on, so it kept its last epoch.`);
  if (!origin && new Set(outcomesOf(log, train)).size === 1) {
    notes.push(
      `Only one outcome occurs among the training responses of fold ${fold}, so its model has learnt nothing else.`,
    );
  }
  return notes;
}

/** Trains on a fold's training students, stops on its validation students, and scores its test students. */
export async function runFold(
  plan: RunPlan,
  fold: Fold,
  device: Device,
  hooks: TrainingHooks<Validation> & { onTesting?(fraction: number): void } = {},
): Promise<FoldOutcome> {
  const started = performance.now();
  const { log, settings, protocol, origin } = plan;
  const { chunkLength, slides } = findProtocol(protocol);
  const rows = foldRows(plan, fold);
  const { histories, vocabulary, historyEnds } = rows;
  const model = findModel(plan.model).build(settings, vocabulary, device);
  const notes = [...model.notes, ...checkRows(plan, fold.fold, rows)];
  const sample = fixedSample(rows.valid, settings.validationSample);

  const scorerOf = (built: BuiltModel, known: Vocabulary): Scorer => {
    return { log, tokens: tokenise(log, known), chunkLength, predictor: built.predictor() };
  };
  const scorer = scorerOf(model, vocabulary);
  const earlier = origin && {
    ...origin.model,
    scorer: scorerOf(buildTrained(origin.model, device), origin.model.vocabulary),
  };
  try {
    const before = earlier && (await validate(earlier.scorer, earlier.weights, sample));
    const start = origin && warmStartOf(origin, fold, histories);
    const seed = `${plan.seed}/${fold.fold}`;
    const { weights, bestEpoch, history } = await train(
      {
        ...model.training(scorer.tokens, histories, new Random(seed, 'weights'), chunkLength, start),
        validate: sample.rows.length > 0 ? (candidate) => validate(scorer, candidate, sample) : undefined,
        epochs: settings.epochs,
        patience: settings.patience,
        seed,
      },
      hooks,
    );
    const after = history[bestEpoch - 1].validation;
    const keepsOrigin = earlier && before && after && before.score > after.score;
    const responses = rows.train.rows.length + (start?.otherResponses ?? 0);
    const kept = keepsOrigin ? earlier : { vocabulary, weights, responses, scorer };
    if (keepsOrigin)
      notes.push(
        `No epoch of fold ${fold.fold} beat the saved model on validation, so it was kept as it was, and has learnt no new skills.`,
      );

    const predictions = await predictResponses(
      { ...kept.scorer, slides, historyEnds },
      kept.weights,
      rows.test,
      (fraction) => {
        hooks.signal?.throwIfAborted();
        hooks.onTesting?.(fraction);
      },
    );
    const used = keepsOrigin ? { ...fold, train: [] } : fold;
    return {
      result: {
        fold: fold.fold,
        ...score(outcomesOf(log, predictions), predictions.chances),
        ...furtherScoresOf(log, predictions),
        withoutCopies: scoreWithoutCopies(log, predictions),
        epochs: history.length,
        bestEpoch: keepsOrigin ? 0 : bestEpoch,
        validationAuc: (keepsOrigin ? before : after)?.auc ?? null,
        originValidationAuc: before?.auc,
        students: { train: fold.train.length, valid: fold.valid.length, test: fold.test.length },
        seconds: (performance.now() - started) / 1000,
      },
      model: {
        model: plan.model,
        settings,
        protocol,
        vocabulary: kept.vocabulary,
        ...(origin ? withEarlierStudents(origin, log, protocol, used) : studentsOfFold(log, fold)),
        responses: kept.responses,
        weights: kept.weights,
      },
      predictions,
      curve: history.map((record) => epochPoint(fold.fold, record)),
      notes,
    };
  } finally {
    await Promise.all([scorer.predictor.release(), earlier?.scorer.predictor.release()]);
  }
}
