import { formatScore } from '../../common/format-score';
import { runLabel, type RunRecords, runsOf } from '../runs';
import type { Study } from '../study';
import type { PaperTable } from './paper-table';

const MEASURES = [
  { key: 'sentenceAccuracy', title: 'Next-sentence accuracy', column: 'sentence_accuracy' },
  { key: 'wordLoss', title: 'Masked-word loss', column: 'word_loss' },
] as const;
const MOMENTS = ['before', 'after'] as const;
const COLUMNS = MEASURES.flatMap((measure) => MOMENTS.map((moment) => ({ ...measure, moment })));

/** What adaptation learnt in each finished run. Null if none has adapted. */
export function adaptationTable(study: Study, records: RunRecords): PaperTable | null {
  const runs = runsOf(study).toSorted((a, b) => a.configuration - b.configuration);
  const rows = runs.flatMap((run) => {
    const scores = records.get(run.key)?.adaptation;
    return scores ? { label: runLabel(study, run), values: COLUMNS.map(({ key, moment }) => scores[moment][key]) } : [];
  });
  if (rows.length === 0) return null;
  return {
    caption: 'Before and after adaptation, on text that it held out. An accuracy of 0.5 is chance.',
    header: [{ text: 'Run' }, ...COLUMNS.map(({ title, moment }) => ({ text: title, aside: `(${moment})` }))],
    rows: rows.map(({ label, values }) => [label, ...values.map(formatScore)].map((text) => ({ text }))),
    wordColumns: 1,
    data: [
      ['run', ...COLUMNS.map(({ column, moment }) => `${column}_${moment}`)],
      ...rows.map(({ label, values }) => [label, ...values]),
    ],
  };
}
