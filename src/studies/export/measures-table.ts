import { capitalised } from '../../common/wording';
import { GRADING_MEASURES, MEASURE_NAMES } from '../measures';
import type { StudyResults } from '../results';
import { captionOnCaveats, type PaperTable, scoreCell } from './paper-table';

/** Every measure of each combination and domain. Null unless a grading run has finished. */
export function measuresTable(results: StudyResults): PaperTable | null {
  const { columns, configurations } = results;
  const rows = columns.flatMap(({ name, basis }, set) =>
    configurations.flatMap(({ label, cells: { [set]: cell } }) =>
      cell.measures && cell.finished > 0 ? [{ label, name, basis, cell, scores: cell.measures }] : [],
    ),
  );
  if (rows.length === 0) return null;
  const measures = GRADING_MEASURES.filter((measure) => rows.some(({ scores }) => measure in scores));
  return {
    caption: `Test scores, as means over seeds.${captionOnCaveats(results)}`,
    header: ['Model', 'Domain', ...measures.map((measure) => capitalised(MEASURE_NAMES[measure]))].map((text) => ({
      text,
    })),
    rows: rows.map(({ label, name, basis, cell, scores }) => [
      { text: label },
      { text: name, aside: `(${basis})` },
      ...measures.map((measure) =>
        measure in scores ? scoreCell(scores[measure] ?? null, cell, false) : { text: '–' },
      ),
    ]),
    wordColumns: 2,
    data: [
      ['model', 'data_set', 'basis', 'measure', 'test_mean', 'test_sd'],
      ...rows.flatMap(({ label, name, basis, scores }) =>
        Object.entries(scores).map(([measure, score]) => {
          return [label, name, basis, measure, score?.mean ?? null, score?.standardDeviation ?? null];
        }),
      ),
    ],
  };
}
