import { Refusal } from '../../common/refusal';
import type { DataKind, DataKinds } from '../data-hash';
import type { Study } from '../study';
import { logSplits } from './log-splits';
import type { SplitData } from './split-data';

export interface DataStore {
  readData<Kind extends DataKind>(kind: Kind, hash: string): Promise<DataKinds[Kind]>;
}

export async function splitsOfSet(study: Study, set: number, store: DataStore): Promise<SplitData> {
  if (study.kind !== 'tracing') throw new Refusal('Only a tracing study has folds and outside rows.');
  return logSplits(study, set, await store.readData('log', study.sets[set].log.hash));
}

/** One for each of the study's data sets. */
export function splitsOf(study: Study, store: DataStore): Promise<SplitData[]> {
  return Promise.all(study.sets.map((_, set) => splitsOfSet(study, set, store)));
}
