import type { DataStore } from '../data-hash';
import { readDomain } from '../grading/read-domain';
import type { Study } from '../study';
import { answerSplits } from './answer-splits';
import { logSplits } from './log-splits';
import type { SplitData } from './split-data';

/** One for each of the study's data sets. */
export function splitsOf(study: Study, store: DataStore): Promise<SplitData[]> {
  return Promise.all(
    study.kind === 'tracing'
      ? study.sets.map(async ({ log }, set) => logSplits(study, set, await store.readData('log', log.hash)))
      : study.sets.map(async (set) => answerSplits(set, await readDomain(store, set))),
  );
}
