import { FURTHER_SCORES } from '../../statistics/further-scores';
import type { StudyResults } from '../results';
import { measuresTable } from './measures-table';
import { armsTable, type PaperTable, scoreCell } from './paper-table';

/** Each arm's RMSE, and its AUC within a skill and within a student. Of a grading study, its measures. */
export function furtherTable(results: StudyResults): PaperTable | null {
  const rows = results.columns.flatMap(({ name, basis }, set) =>
    results.arms.flatMap(({ label, cells: { [set]: cell } }) => {
      const { further } = cell;
      if (!further?.rmse) return [];
      const scores = FURTHER_SCORES.map((score) => scoreCell(further[score], cell, false));
      return [[{ text: label }, { text: name, aside: `(${basis})` }, ...scores]];
    }),
  );
  if (rows.length === 0) return measuresTable(results);
  return {
    caption:
      "Test scores, as means over folds and seeds. A lower RMSE is better. An AUC within a skill or a student is the mean of each one's own AUC, weighted by its responses, over those that have both outcomes.",
    header: ['Model', 'Data set', 'RMSE', 'AUC within a skill', 'AUC within a student'].map((text) => ({ text })),
    rows,
    wordColumns: 2,
    data: armsTable(results).data,
  };
}
