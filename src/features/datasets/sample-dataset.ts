import { countLog } from '../../tracing/log';
import { sampleClass } from '../../tracing/sample-class';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { type Datasets, datasetsIn } from './store';
import type { DatasetSummary } from './types';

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
  return datasets.add('Sample maths log', log, report, SOURCE);
}

const pendingIn = perWorkspace((): { sample?: Promise<DatasetSummary> } => ({}));

/** Gives the sample log, and stores it once however often it is called. */
export async function sampleDatasetIn(workspace: Workspace): Promise<DatasetSummary> {
  const datasets = datasetsIn(workspace);
  const pending = pendingIn(workspace);
  return (
    datasets.list().find(({ source }) => source === SOURCE) ??
    (pending.sample ??= addSample(datasets).finally(() => delete pending.sample))
  );
}
