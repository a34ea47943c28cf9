import { gradedByMarks } from '../../breakdown/grading-cases';
import { type HubModel, missingBase } from '../../grading/models/open-model';
import { writeSavedModel } from '../../grading/models/saved-model';
import type { StageProgress } from '../../grading/stage';
import { type GraderRequest, planGrader, trainGrader } from '../../grading/train-grader';
import { readAnswers } from '../answer-sets/answer-files';
import { writeGradedAnswers } from './graded-answers';
import { graderFile } from './store';
import type { GraderDetails, GraderPlan } from './types';

export interface GraderInput extends Omit<GraderRequest, 'answers'> {
  answerFolders: string[];
  modelsFolder: string;
}

async function requestOf(input: GraderInput): Promise<GraderRequest> {
  return { ...input, answers: await readAnswers(input.answerFolders) };
}

export async function missingModel(input: Pick<GraderInput, 'start' | 'modelsFolder'>): Promise<HubModel | null> {
  return (await missingBase(input.start, input.modelsFolder)) ?? null;
}

export async function plan(input: GraderInput): Promise<GraderPlan> {
  const { training, heldOut } = planGrader(await requestOf(input));
  return {
    answers: { training: training.length, heldOut: heldOut.length },
    paragraphs: input.paragraphs.length,
    download: (await missingModel(input))?.name ?? null,
  };
}

export async function train(
  input: GraderInput & { seed: number; device?: string; checkpointFolder: string; folder: string },
  onProgress: (progress: StageProgress) => void,
): Promise<Pick<GraderDetails, 'base' | 'settings' | 'report'>> {
  const { seed, device, checkpointFolder, folder } = input;
  const request = await requestOf(input);
  const { adaptation, fineTuning } = planGrader(request);
  const store = { cacheFolder: input.modelsFolder };
  const { saved, report, tested } = await trainGrader(request, store, { seed, device, checkpointFolder, onProgress });
  await writeSavedModel(graderFile(folder), saved);
  await writeGradedAnswers(folder, gradedByMarks(tested));
  return { base: saved.base, settings: { adaptation, fineTuning, seed }, report };
}
