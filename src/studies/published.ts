import { auc } from '../../datasets/published.json';
import { catalogue } from '../tracing/catalogue';
import type { Arm } from './study';

/** The paper's AKT has Rasch embeddings on these, which are the sets with items. */
const WITH_RASCH = ['ghosh-assist2009', 'ghosh-assist2017'];

/** The test AUC that the BiDKT paper gives for a model on one of the catalogue's data sets. */
export function publishedAuc(
  benchmark: string | undefined,
  { model, settings }: Pick<Arm, 'model' | 'settings'>,
): number | null {
  const entry = catalogue.find(({ id }) => id === benchmark);
  if (!entry || (settings.rasch === false && WITH_RASCH.includes(entry.id))) return null;
  if (model === 'bidkt') return entry.paperAuc;
  return (auc as Record<string, Record<string, number>>)[entry.id][model] ?? null;
}
