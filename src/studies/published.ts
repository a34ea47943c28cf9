import { auc, pykt } from '../../datasets/published.json';
import { benchmarkOf, catalogue } from '../tracing/catalogue';
import type { Log } from '../tracing/log';
import type { Arm } from './study';

/** The paper's AKT has Rasch embeddings on these, which are the sets with items. */
const WITH_RASCH = ['ghosh-assist2009', 'ghosh-assist2017'];

/** The id under which figures were published for a log with its own split, if they were under this protocol. */
export function benchmarkIdOf(log: Log, protocol: string): string | undefined {
  if (protocol !== 'pykt') return benchmarkOf(log, protocol)?.id;
  if (!log.parts?.includes('test')) return undefined;
  return pykt.datasets.find(
    ({ interactions, students }) => interactions === log.correct.length && students === log.students.length,
  )?.id;
}

/** A model's test AUC on a benchmark: from the BiDKT paper, or from pyKT on its own files. */
export function publishedAuc(
  benchmark: string | undefined,
  { model, settings }: Pick<Arm, 'model' | 'settings'>,
): number | null {
  const ofPykt = pykt.datasets.find(({ id }) => id === benchmark);
  if (ofPykt) return (ofPykt.auc as Record<string, number>)[model] ?? null;
  const entry = catalogue.find(({ id }) => id === benchmark);
  if (!entry || (settings.rasch === false && WITH_RASCH.includes(entry.id))) return null;
  if (model === 'bidkt') return entry.paperAuc;
  return (auc as Record<string, Record<string, number>>)[entry.id][model] ?? null;
}
