import { Refusal } from '../../../common/refusal';
import type { OpenModel } from '../../models/open-model';
import type { Grader } from '../grader';
import { openEntailmentGrader } from './entailment';
import { openPairClassifier } from './pair-classifier';
import { openWordOverlap } from './word-overlap';

/** Opens a model as a grader, or returns undefined if the model is of another kind. */
type GraderKind = (model: OpenModel, deviceName: string) => Promise<Grader | undefined>;

/** A model is opened by the first of these that knows it. */
const graderKinds: GraderKind[] = [openEntailmentGrader, openPairClassifier, openWordOverlap];

export async function openGrader(model: OpenModel, deviceName = 'cpu'): Promise<Grader> {
  for (const openKind of graderKinds) {
    const grader = await openKind(model, deviceName);
    if (grader) return grader;
  }
  throw new Refusal(`${model.name} has not been fine-tuned, so it cannot suggest marks yet.`);
}
