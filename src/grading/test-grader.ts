// Has a grader of our three marks answer a study's domain, as it is or after some marks for each question.
import type { Domain, DomainPredictions } from './domain';
import { drawMarks, firstMarks, suggestAfterMarks } from './given-marks';
import type { Suggester, SuggestHooks } from './grader/suggester';
import { predictionsFromMarks } from './marks-as-target';
import type { Prediction, TargetedAnswer } from './targets';

interface MarkBudget {
  /** How many are given for each question. */
  marks: number;
  /** As `drawMarks` takes it. */
  reserved: number;
  seed: number;
}

export async function testGrader(
  suggester: Suggester,
  domain: Domain,
  { marks, reserved, seed }: MarkBudget,
  hooks?: SuggestHooks,
): Promise<DomainPredictions> {
  const predict = async (answers: TargetedAnswer[], kept: number, partHooks?: SuggestHooks): Promise<Prediction[]> => {
    const draw = drawMarks(answers, domain.training, kept, seed);
    const suggestions = await suggestAfterMarks(suggester, draw, marks, partHooks);
    return predictionsFromMarks(domain, draw.scored, suggestions, firstMarks(draw, marks));
  };
  return { test: await predict(domain.test, reserved, hooks), validation: await predict(domain.validation, 0) };
}
