import { formatScore } from '../common/format-score';
import type { Evaluation } from '../grading/evaluate';
import { MARKS } from '../grading/types';
import type { Agreement } from '../statistics/agreement';
import { alignColumns } from './columns';

export function describeEvaluation(evaluation: Evaluation): string {
  const groups: (Agreement & { domain: string })[] = [{ ...evaluation, domain: 'All' }, ...evaluation.domains];
  const scores = groups.map(({ domain, count, macroF1, accuracy, weightedKappa }) => [
    domain,
    String(count),
    ...[macroF1, accuracy, weightedKappa].map(formatScore),
  ]);
  const confusion = groups.flatMap(({ domain, confusion }) =>
    confusion.map((row, mark) => [mark === 0 ? domain : '', MARKS[mark], ...row.map(String)]),
  );
  return [
    alignColumns([['Domain', 'Answers', 'Macro-F1', 'Accuracy', 'Weighted kappa'], ...scores]),
    alignColumns([['Domain', 'Marked \\ suggested', ...MARKS], ...confusion]),
  ].join('\n\n');
}
