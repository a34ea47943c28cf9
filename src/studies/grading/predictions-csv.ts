import type { Prediction, Target, TargetedAnswer } from '../../grading/targets';
import { csvLines } from '../../tables/write-csv';

const HEADINGS = { marks: ['mark', 'suggestion'], labels: ['label', 'prediction'], score: ['score', 'prediction'] };

/** A row for each scored answer. */
export function predictionsCsv(target: Target, answers: TargetedAnswer[], predictions: Prediction[]): string {
  const labels = target.kind === 'score' ? [] : target.labels;
  const shown = (value: number): string | number => (target.kind === 'score' ? value : labels[value]);
  return csvLines([
    ['question', 'answer', ...HEADINGS[target.kind], ...labels.map((label) => `chance_${label}`)],
    ...answers.map(({ question, text, truth }, row) => {
      const { value, chances } = predictions[row];
      return [question.id, text, shown(truth), shown(value), ...labels.map((_, label) => chances[label] ?? null)];
    }),
  ]);
}
