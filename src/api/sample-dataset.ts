import { countLog } from '../tracing/log';
import { sampleClass } from '../tracing/sample-class';
import type { Datasets } from '../workspace/datasets';
import type { DatasetSummary } from '../workspace/types';

const TITLE = 'Sample class';
const SOURCE = 'sample';

function addSample(datasets: Datasets): Promise<DatasetSummary> {
  const { log } = sampleClass();
  const report = {
    format: SOURCE,
    formatTitle: 'Simulated',
    rowsRead: log.correct.length,
    counts: countLog(log),
    changes: [],
    notes: ['These students are simulated. None of them is a real person.'],
  };
  return datasets.add(TITLE, log, report, SOURCE);
}

/** Returns a function that gives the sample class, and stores it once however often it is called. */
export function sampleProvider(datasets: Datasets): () => Promise<DatasetSummary> {
  let adding: Promise<DatasetSummary> | null = null;
  return async () =>
    datasets.list().find(({ source }) => source === SOURCE) ??
    (adding ??= addSample(datasets).finally(() => (adding = null)));
}
