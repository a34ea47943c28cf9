// Finds what a study needs: its data, wherever that is, and its graders' bases.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { hashOfFile } from '../../common/hash';
import { ignoreRefusal, Refusal } from '../../common/refusal';
import { countOf } from '../../common/wording';
import { trainingStart } from '../../grading/models/bases';
import {
  findOnHub,
  missingBase,
  type ModelStore,
  type OpenModel,
  openModel,
  shippedFile,
  trainableBert,
} from '../../grading/models/open-model';
import { readSavedModel } from '../../grading/models/saved-model';
import { shippedGraderOf } from '../../grading/models/shipped-rows';
import { type DataKind, type DataKinds, hashOfData } from '../../studies/data-hash';
import type { StudyInputs } from '../../studies/design';
import type { Recipe } from '../../studies/recipe';
import type { Source, StoredSource } from '../../studies/study';
import { hasContext, type Log, withoutContext } from '../../tracing/log';
import { readRecipe, recipeOf } from '../datasets/recipe-files';
import { MissingData, NoDataGiven } from './missing-data';
import { predictionFinder } from './outside/find-predictions';
import { candidateFileLists, readFiles, readNamedFiles } from './raw-files';
import { dataStorage, StudyFolder } from './study-folder';

/** The places where a study's data may be. */
export interface DataPlaces {
  /** The workspace's own, by id: folders, and the paragraphs of textbooks. */
  log: Record<string, string>;
  answers: Record<string, string>;
  textbook: Record<string, string[]>;
  /** The folders of other studies. */
  studies: string[];
  /** Files or folders that the user offers, for any source whose hash some of them give. */
  files?: string[];
}

export const NOWHERE: DataPlaces = { log: {}, answers: {}, textbook: {}, studies: [] };

interface Found<Kind extends DataKind> {
  data: DataKinds[Kind];
  recipe?: Recipe;
  /** For raw files: reads them as a log again, as version 0.1.0 did. */
  readEarlier?: () => Promise<Log>;
}

const storedIn = (places: DataPlaces, kind: DataKind): Record<string, string | string[]> =>
  places[kind === 'labelled' ? 'answers' : kind];

/** Identifies the weights that training starts from. */
export function revisionOf({ saved }: OpenModel): string {
  const changes = Object.values(saved.changes);
  const hash = changes.reduce((digest, { data }) => digest.update(data), createHash('sha256')).digest('hex');
  return `${saved.base?.revision}${changes.length > 0 ? `+${hash.slice(0, 16)}` : ''}`;
}

/** Identifies a grader that ships: its base, and all that its own file holds. */
export async function shippedRevisionOf(grader: string): Promise<string> {
  const { base } = await readSavedModel(shippedFile(grader));
  return [base?.revision, (await hashOfFile(shippedFile(grader))).slice(0, 16)].filter(Boolean).join('+');
}

async function fromWorkspace<Kind extends DataKind>(places: DataPlaces, kind: Kind, id: string): Promise<Found<Kind>> {
  const place = storedIn(places, kind)[id];
  if (typeof place !== 'string') return { data: place as DataKinds[Kind] };
  return { data: await dataStorage[kind].read(place), recipe: await readRecipe(place) };
}

/** What version 0.1.0 made of the same files, if that may differ. The studies that it recorded have that data's hash. */
const AS_FIRST_RELEASED: { [Kind in DataKind]?: (found: Found<Kind>) => Promise<DataKinds[Kind] | undefined> } = {
  async log({ data: log, readEarlier }) {
    // Times that it did not recognise, or did not take for days, can change the order and the number of rows.
    if (readEarlier && !log.time.every(Number.isNaN)) return readEarlier().catch(ignoreRefusal);
    return hasContext(log) ? withoutContext(log) : undefined;
  },
  answers: async ({ data }) => data.map((answer) => ({ ...answer, group: undefined })),
};

/** Tries each place that could hold data of this hash. Whatever is refused as this kind of data is skipped. */
async function findByHash<Kind extends DataKind>(
  places: DataPlaces,
  kind: Kind,
  { hash, import: recipe = {} }: StoredSource,
): Promise<Found<Kind> | undefined> {
  const copies = places.studies.map((path) => new StudyFolder(path).dataFolder(hash)).filter(existsSync);
  const fileLists = await candidateFileLists(places.files ?? [], recipe);
  const readers: (() => Promise<Found<Kind>>)[] = [
    ...copies.map((folder) => async () => ({ data: await dataStorage[kind].read(folder) })),
    ...fileLists.map((files) => async () => ({
      data: await readFiles[kind](files, recipe),
      readEarlier: () => readFiles.log(files, { ...recipe, withoutContext: true }),
    })),
    ...Object.keys(storedIn(places, kind)).map((id) => () => fromWorkspace(places, kind, id)),
  ];
  for (const read of readers) {
    const found = await read().catch(ignoreRefusal);
    if (found && hashOfData(kind, found.data) === hash) return found;
    const earlier = found && (await AS_FIRST_RELEASED[kind]?.(found));
    if (earlier && hashOfData(kind, earlier) === hash) return { ...found, data: earlier };
  }
  return undefined;
}

function notFound({ files }: DataPlaces, { hash, import: recipe }: StoredSource, name: string): MissingData {
  const data = `The data of "${name}" (hash ${hash.slice(0, 12)})`;
  const count = recipe?.files ? ` It was imported from ${countOf(recipe.files.length, 'file')}.` : '';
  if (!files?.length)
    return new NoDataGiven(`${data} is not here.${count} Give its files, or ask for the study with its data.`);
  const cause = recipe
    ? 'Check that they are all there, unchanged and under their own names.'
    : 'The study does not say how its files were read. If their import was corrected, import them in the app with the same corrections first.';
  return new MissingData(`${data} is not here, and the files given do not hold it.${count} ${cause}`);
}

async function locate<Kind extends DataKind>(
  places: DataPlaces,
  kind: Kind,
  source: Source,
  name: string,
): Promise<Found<Kind>> {
  const { id, paths, hash, import: recipe } = source;
  if (id && Object.hasOwn(storedIn(places, kind), id)) {
    return fromWorkspace(places, kind, id).catch((error) => {
      throw error instanceof Refusal ? new Refusal(`${name}: ${error.message}`) : error;
    });
  }
  const offered = { ...places, files: places.files ?? paths?.filter((path) => existsSync(path)) };
  const found = hash && (await findByHash(offered, kind, { ...source, hash }));
  if (found) return { ...found, recipe: recipe ?? found.recipe };
  if (paths) {
    const { data, files } = await readNamedFiles(kind, paths, recipe ?? {});
    return { data, recipe: await recipeOf(files, recipe ?? {}) };
  }
  if (!hash) throw new Refusal(`"${name}" is not in the workspace, and the study gives no paths for it.`);
  throw notFound(places, { ...source, hash }, name);
}

/** @param into Is given a copy of all the data that is found. */
export function dataFinder(places: DataPlaces, into?: StudyFolder): StudyInputs['find'] {
  return async (kind, source, name) => {
    const { data, recipe } = await locate(places, kind, source, name);
    const hash = hashOfData(kind, data);
    if (source.hash && source.hash !== hash)
      throw new MissingData(
        `The data of "${name}" differs from that of the study: its hash is ${hash.slice(0, 12)}, not ${source.hash.slice(0, 12)}.`,
      );
    await into?.addData(kind, hash, data);
    return { data, hash, import: recipe };
  };
}

export function studyInputs(places: DataPlaces, store: ModelStore, into?: StudyFolder): StudyInputs {
  return {
    find: dataFinder(places, into),
    findPredictions: predictionFinder(places, into),
    async describeBase(name) {
      const shipped = shippedGraderOf(name);
      if (shipped) {
        const missing = await missingBase(shipped.grader, store.cacheFolder);
        if (missing) await findOnHub(missing, store);
        return { revision: await shippedRevisionOf(shipped.grader), millions: 0 };
      }
      const model = await openModel(trainingStart(name).name, store);
      const { layers, width, hiddenWidth } = trainableBert(model).config;
      return { revision: revisionOf(model), millions: (layers * width * (4 * width + 2 * hiddenWidth)) / 1e6 };
    },
  };
}
