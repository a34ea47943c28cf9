import { Random } from '../common/random';
import { Refusal } from '../common/refusal';
import { checkSettings } from '../common/settings';
import { countOf } from '../common/wording';
import { adapt, type AdaptationReport } from './adaptation/adapt';
import { evaluate, type Evaluation } from './evaluate';
import { checkMarksVary, checkQuestionsGiven, fineTune } from './fine-tune';
import type { Suggestion } from './grader/grader';
import { withSuggester } from './grader/suggester';
import { type ModelStore, type OpenModel, openModel } from './models/open-model';
import type { SavedModel } from './models/saved-model';
import { type AdaptationSettings, adaptationSettings, type FineTuningSettings, fineTuningSettings } from './settings';
import { scoringHooks, type StageOptions } from './stage';
import type { MarkedAnswer } from './types';

const HELD_OUT_SHARE = 0.2;
const FEWEST_HELD_OUT = 5;

export interface GraderRequest {
  /** The model to start from and the grader to compare with, each as `openModel` takes it. */
  start: string;
  current: string;
  paragraphs: string[];
  answers: MarkedAnswer[];
  /** Also adapt on the questions with their references and correct answers. */
  adaptOnAnswers: boolean;
  adaptation?: Record<string, unknown>;
  fineTuning?: Record<string, unknown>;
}

export interface GraderReport {
  answers: { training: number; heldOut: number };
  adaptation?: AdaptationReport;
  losses: number[];
  /** Both on the same held-out answers. */
  trained: Evaluation;
  current: Evaluation;
  notes: string[];
}

export interface TestedGrader {
  training: MarkedAnswer[];
  heldOut: MarkedAnswer[];
  /** One for each of `heldOut`. */
  suggestions: Suggestion[];
}

interface TrainingPlan {
  training: MarkedAnswer[];
  heldOut: MarkedAnswer[];
  adaptation: AdaptationSettings;
  fineTuning: FineTuningSettings;
}

/** Decided by the answer's words, so that every training holds out the same answers, with all their copies. */
function isHeldOut({ question, text }: MarkedAnswer): boolean {
  return new Random('held out', question.text || question.id, text.trim().toLowerCase()).chance(HELD_OUT_SHARE);
}

export function splitForComparison(answers: readonly MarkedAnswer[]): Pick<TrainingPlan, 'training' | 'heldOut'> {
  const heldOut = answers.filter(isHeldOut);
  if (heldOut.length < FEWEST_HELD_OUT) {
    throw new Refusal(
      `With ${countOf(answers.length, 'marked answer')}, too few can be held out to test on. Use 50 or more different answers.`,
    );
  }
  return { training: answers.filter((answer) => !isHeldOut(answer)), heldOut };
}

/** Refuses settings and answers that would stop the training, without loading a model. */
export function planGrader({ answers, adaptation, fineTuning }: GraderRequest): TrainingPlan {
  const plan = {
    adaptation: checkSettings('Adaptation', adaptationSettings, adaptation),
    fineTuning: checkSettings('Fine-tuning', fineTuningSettings, fineTuning),
    ...splitForComparison(answers),
  };
  checkMarksVary(plan.training);
  if (plan.fineTuning.question === 'on') checkQuestionsGiven(plan.training);
  return plan;
}

export function testModel(
  model: OpenModel,
  answers: readonly MarkedAnswer[],
  options: StageOptions = {},
): ReturnType<typeof evaluate> {
  return withSuggester(model, options.device, (suggester) => evaluate(suggester, answers, scoringHooks(options)));
}

export const evaluateModel = async (...given: Parameters<typeof testModel>): Promise<Evaluation> =>
  (await testModel(...given)).evaluation;

/** Reports one grader's scoring as the first or the second half of the comparison. */
function inHalf(half: 0 | 1, options: StageOptions): StageOptions {
  return {
    ...options,
    onProgress: (progress) => options.onProgress?.({ ...progress, fraction: (half + progress.fraction) / 2 }),
  };
}

/** Adapts and fine-tunes a grader, then compares it with the current one on marks that neither stage has seen. */
export async function trainGrader(
  request: GraderRequest,
  store: ModelStore,
  options: StageOptions = {},
): Promise<{ saved: SavedModel; report: GraderReport; tested: TestedGrader }> {
  const { training, heldOut, adaptation, fineTuning } = planGrader(request);
  const start = await openModel(request.start, store);
  const text = { paragraphs: request.paragraphs, answers: request.adaptOnAnswers ? training : [] };
  const adapted =
    text.paragraphs.length + text.answers.length > 0 ? await adapt(start, text, adaptation, options) : undefined;
  const { model, losses, notes } = await fineTune(adapted?.model ?? start, training, fineTuning, options);
  const { evaluation: trained, suggestions } = await testModel(model, heldOut, inHalf(0, options));
  const current = request.current === request.start ? start : await openModel(request.current, store);
  const report = {
    answers: { training: training.length, heldOut: heldOut.length },
    adaptation: adapted?.report,
    losses,
    trained,
    current: await evaluateModel(current, heldOut, inHalf(1, options)),
    notes: [...(adapted?.notes ?? []), ...notes],
  };
  return { saved: model.saved, report, tested: { training, heldOut, suggestions } };
}
