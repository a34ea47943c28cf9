import { shippedGraderOf } from '../../grading/models/shipped-rows';
import { type GradingMeasure, MEASURE_NAMES } from '../measures';
import type { GradingStudy } from '../study';
import { mainMeasureOf, type Task } from './choices';
import { SEMEVAL_TASKS } from './semeval-tasks';

const TASK_NAMES: Partial<Record<Task, string>> = { marks: 'three marks', labels: 'own labels', score: 'score' };

/** What a table says of a domain beside its name: whatever would otherwise let two columns be mistaken for alike. */
export function describeDomain(
  { sets, arms }: GradingStudy,
  index: number,
): { basis: string; measure: GradingMeasure } {
  const { seen, predict = 'marks' } = sets[index];
  const measure = mainMeasureOf(sets[index]);
  // Only adaptation sees a domain.
  const trains = arms.some(({ model }) => !shippedGraderOf(model));
  const parts = [
    trains && (seen ? 'seen domain' : 'unseen domain'),
    (!trains || predict !== 'marks') && (SEMEVAL_TASKS[predict]?.title ?? TASK_NAMES[predict]),
    sets.some((set) => mainMeasureOf(set) !== 'macroF1') && MEASURE_NAMES[measure],
  ];
  return { basis: parts.filter(Boolean).join(', '), measure };
}
