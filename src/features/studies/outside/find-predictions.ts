// Finds an outside row's predictions: in the files that it names, or wherever their hashes are found.
import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { ignoreRefusal, Refusal } from '../../../common/refusal';
import { countOf } from '../../../common/wording';
import { sum } from '../../../statistics/summary';
import type { FoldCollector } from '../../../studies/outside/fold-collector';
import type { FileClaim } from '../../../studies/outside/locate-line';
import type { PredictionFinder } from '../../../studies/outside/outside-row';
import { hashOfPredictions, type OutsidePredictions, splitKey } from '../../../studies/outside/predictions';
import { PredictionCollection } from '../../../studies/outside/read-predictions';
import { type SplitData, splitName } from '../../../studies/outside/split-data';
import type { PredictionSource } from '../../../studies/study';
import { inNameOrder } from '../../../tables/name-order';
import { recipeOf } from '../../datasets/recipe-files';
import { MissingData, NoDataGiven } from '../missing-data';
import { candidateFileLists } from '../raw-files';
import { StudyFolder } from '../study-folder';
import { storedPredictions, storePredictions } from './stored-predictions';

const TABLE_FILE = /^[^.~].*\.(?:csv|tsv|txt|xlsx)(?:\.gz)?$/i;

interface Places {
  studies: string[];
  files?: string[];
}

async function filesAt(path: string): Promise<string[]> {
  if (!existsSync(path))
    throw new Refusal(`There is no file or folder at ${path}. "tracemark folds" writes the folds to predict.`);
  const names = await readdir(path).catch(() => undefined);
  if (!names) return [path];
  const files = inNameOrder(names.filter((name) => TABLE_FILE.test(name)).map((name) => join(path, name)));
  if (files.length === 0) throw new Refusal(`The folder ${path} has no CSV files of predictions.`);
  return files;
}

async function collect(sources: PredictionSource[], sets: SplitData[]): Promise<PredictionCollection> {
  const collection = new PredictionCollection(sets);
  for (const { paths = [], set, fold, seed } of sources) {
    for (const given of paths)
      for (const path of await filesAt(given)) await collection.read({ path, set, fold, seed });
  }
  return collection;
}

function notesOn({ folds, ofOtherFolds }: PredictionCollection): string[] {
  const unscored = sum(folds.map((fold) => fold.unscored));
  const ignored = (count: number, what: string): string[] =>
    count > 0 ? [`Ignored ${countOf(count, 'line')} for ${what}.`] : [];
  return [
    ...ignored(unscored, 'rows that are not scored'),
    ...ignored(ofOtherFolds, 'folds that the study does not run'),
  ];
}

/** Tries files that a reviewer offers. One file may hold many folds, so what each list of files gave is kept. */
function offeredFileSearch(sets: SplitData[]): (paths: string[], claim: FileClaim) => Promise<OutsidePredictions[]> {
  const tried = new Map<string, OutsidePredictions[]>();
  const finish = async (fold: FoldCollector): Promise<OutsidePredictions> => fold.finish();
  return async (paths, claim) => {
    const key = JSON.stringify([paths, claim]);
    if (!tried.has(key)) {
      const folds = (await collect([{ ...claim, paths }], sets).catch(ignoreRefusal))?.folds ?? [];
      const finished = await Promise.all(folds.map((fold) => finish(fold).catch(ignoreRefusal)));
      tried.set(
        key,
        finished.filter((predictions) => predictions !== undefined),
      );
    }
    return tried.get(key) ?? [];
  };
}

/** @param into Is given a copy of all the predictions that are found. */
export function predictionFinder(places: Places, into?: StudyFolder): PredictionFinder {
  return async (sources, sets) => {
    const search = offeredFileSearch(sets);

    async function byHash(hash: string, source: PredictionSource): Promise<OutsidePredictions> {
      for (const path of places.studies) {
        const stored = await storedPredictions(new StudyFolder(path), hash);
        if (stored) return stored;
      }
      const offered = [...(places.files ?? []), ...(source.paths ?? []).filter((path) => existsSync(path))];
      for (const files of await candidateFileLists(offered, source.import ?? {})) {
        const paths = files.map(({ path }) => path);
        for (const claim of [{}, { set: source.set, fold: source.fold }]) {
          const found = (await search(paths, claim)).find((predictions) => hashOfPredictions(predictions) === hash);
          if (found) return found;
        }
      }
      const lacking = `Its predictions for "${source.set}"${source.fold ? `, fold ${source.fold}` : ''} (hash ${hash.slice(0, 12)}) are not here`;
      throw offered.length === 0
        ? new NoDataGiven(`${lacking}. Give their files, or ask for the study with its data.`)
        : new MissingData(
            `${lacking}, and the files given do not hold them. Check that they are all there, unchanged.`,
          );
    }

    const found: PredictionSource[] = [];
    for (const source of sources) {
      const { hash, set = sets[0].name, fold, seed } = source;
      const data = sets.find(({ name }) => name === set) as SplitData;
      if (!hash || !data.splits.some((split) => split.fold === (fold ?? 1))) continue;
      const predictions = await byHash(hash, { ...source, set });
      if (predictions.split !== splitKey(data, fold ?? 1))
        throw new Refusal(
          `Its predictions for ${splitName(data, fold ?? 1)} were made for other data, or another split of it. Write the folds again, and predict those.`,
        );
      found.push({ set, fold, seed, hash: await storePredictions(predictions, into), import: source.import });
    }

    const collection = await collect(
      sources.filter(({ hash }) => !hash),
      sets,
    );
    for (const collector of collection.folds) {
      const { data, split, seed, files } = collector;
      const hash = await storePredictions(collector.finish(), into);
      const fold = data.lastFold === null ? undefined : split.fold;
      found.push({ set: data.name, fold, seed, hash, import: await recipeOf(files, {}) });
    }
    return { sources: found, notes: notesOn(collection) };
  };
}
