import { Random } from '../../src/common/random';
import { sigmoid } from '../../src/statistics/sigmoid';
import type { PredictedResponse } from '../../src/tracing/read-predictions';

/** Predictions of the true chances, but for each student's own ability. They are as good in every group and skill. */
export function predictedResponses(
  seed: number,
  { students = 150, length = 24, skills = 12 } = {},
): PredictedResponse[] {
  const random = new Random(seed);
  return Array.from({ length: students }, (_, number) => {
    const student = `pupil-${number}`;
    const group = 'ABC'[number % 3];
    const ability = 0.3 * random.normal();
    return Array.from({ length }, (_, step) => {
      const logit = 0.5 + 1.5 * random.normal();
      const skill = `skill ${random.below(skills)}`;
      const correct = Number(random.chance(sigmoid(logit + ability)));
      return { student, step, skills: [skill], group, correct, chance: sigmoid(logit) };
    });
  }).flat();
}
