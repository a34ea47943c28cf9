import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { Refusal } from '../../common/refusal';
import { readMarkedAnswers } from '../../answers/marked/read-marked-answers';
import { type ModelStore, type OpenModel, openModel, trainableBert } from '../../grading/models/open-model';
import { readTextbook } from '../../grading/textbook/read-textbook';
import { type DataKind, type DataKinds, hashOfData } from '../../studies/data-hash';
import type { StudyInputs } from '../../studies/prepare';
import type { Source } from '../../studies/study';
import { importLog } from '../../tracing/import/import-log';
import { dataStorage, StudyFolder } from '../../workspace/study-folder';

/** The places where a study's data may be. */
export interface DataPlaces {
  /** The workspace's own, by id: folders, and the paragraphs of textbooks. */
  log: Record<string, string>;
  answers: Record<string, string>;
  textbook: Record<string, string[]>;
  /** The folders of other studies. */
  studies: string[];
  /** Files or folders that the user offers, each for any source whose hash it has. */
  files?: string[];
}

export const NOWHERE: DataPlaces = { log: {}, answers: {}, textbook: {}, studies: [] };

const FROM_FILES: { [Kind in DataKind]: (paths: string[]) => Promise<DataKinds[Kind]> } = {
  log: async (paths) => (await importLog(paths)).log,
  answers: async (paths) => (await readMarkedAnswers(paths)).answers,
  textbook: async (paths) =>
    (await Promise.all(paths.map((path) => readTextbook(path)))).flatMap(({ paragraphs }) =>
      paragraphs.map(({ text }) => text),
    ),
};

/** Names the weights that training starts from. */
export function revisionOf({ saved }: OpenModel): string {
  const changes = Object.values(saved.changes);
  const hash = changes.reduce((sum, { data }) => sum.update(data), createHash('sha256')).digest('hex');
  return `${saved.base?.revision}${changes.length > 0 ? `+${hash.slice(0, 16)}` : ''}`;
}

function fromWorkspace<Kind extends DataKind>(places: DataPlaces, kind: Kind, id: string): Promise<DataKinds[Kind]> {
  const place = places[kind][id];
  return typeof place === 'string' ? dataStorage[kind].read(place) : Promise.resolve(place as DataKinds[Kind]);
}

/** Tries each place that could hold data of this hash. What cannot be read as this kind is not it. */
async function search<Kind extends DataKind>(
  places: DataPlaces,
  kind: Kind,
  hash: string,
): Promise<DataKinds[Kind] | undefined> {
  const copies = places.studies.map((path) => new StudyFolder(path).dataFolder(hash)).filter(existsSync);
  const readers = [
    ...copies.map((folder) => () => dataStorage[kind].read(folder)),
    ...(places.files ?? []).map((path) => () => FROM_FILES[kind]([path])),
    ...Object.keys(places[kind]).map((id) => () => fromWorkspace(places, kind, id)),
  ];
  for (const read of readers) {
    const data = await read().catch((error) => {
      if (!(error instanceof Refusal)) throw error;
    });
    if (data && hashOfData(kind, data) === hash) return data;
  }
  return undefined;
}

async function locate<Kind extends DataKind>(
  places: DataPlaces,
  kind: Kind,
  { id, paths, hash }: Source,
  name: string,
): Promise<DataKinds[Kind]> {
  if (id && Object.hasOwn(places[kind], id)) return fromWorkspace(places, kind, id);
  const found = hash && (await search(places, kind, hash));
  if (found) return found;
  if (paths) return FROM_FILES[kind](paths);
  if (!hash) throw new Refusal(`"${name}" is not in the workspace, and the study gives no paths for it.`);
  throw new Refusal(
    `The data of "${name}" (hash ${hash.slice(0, 12)}) is not here. Import or download it in the app, give its files with --data, or export the study with its data.`,
  );
}

/** @param into Is given a copy of all the data that is found. */
export function dataFinder(places: DataPlaces, into?: StudyFolder): StudyInputs['find'] {
  return async (kind, source, name) => {
    const data = await locate(places, kind, source, name);
    const hash = hashOfData(kind, data);
    if (source.hash && source.hash !== hash)
      throw new Refusal(
        `The data of "${name}" differs from that of the study: its hash is ${hash.slice(0, 12)}, not ${source.hash.slice(0, 12)}.`,
      );
    await into?.addData(kind, hash, data);
    return { data, hash };
  };
}

export function studyInputs(places: DataPlaces, store: ModelStore, into?: StudyFolder): StudyInputs {
  return {
    find: dataFinder(places, into),
    async describeBase(name) {
      const model = await openModel(name, store);
      const { layers, width, hiddenWidth } = trainableBert(model).config;
      return { revision: revisionOf(model), millions: (layers * width * (4 * width + 2 * hiddenWidth)) / 1e6 };
    },
  };
}
