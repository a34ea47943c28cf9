import { join } from 'node:path';
import definition from '../../datasets/catalogue.json';
import { downloadFiles, type DownloadHooks } from '../downloads/download';
import type { Log } from './log';
import { defaultProtocol } from './protocols';

export interface CatalogueEntry {
  id: string;
  title: string;
  /** Who prepared the files. It is also the name of the protocol that they were published with. */
  collection: 'ghosh' | 'gervet';
  /** The data's own citation, then the collection's. */
  citation: string;
  terms: string;
  /** As in the BiDKT paper's Tables 1 and 2, whose "subjects" are combinations of skills, or items for Statics. */
  paperCounts: { interactions: number; students: number; skills: number };
  /** Of the files, where they differ from the paper's: Ghosh's five test folds leave out a few students. */
  fileCounts?: { interactions: number; students: number };
  /** BiDKT's test AUC in that paper. */
  paperAuc: number;
  files: { name: string; address: string; gitBlobId: string }[];
}

/** The twelve data sets of the BiDKT paper. */
export const catalogue: CatalogueEntry[] = definition.collections.flatMap((collection) =>
  collection.datasets.map(({ source, folder, gitBlobIds, ...dataset }) => {
    const { citation, terms } = definition.sources[source as keyof typeof definition.sources];
    return {
      ...dataset,
      collection: collection.name as CatalogueEntry['collection'],
      citation: `${citation} As prepared by ${collection.citation}`,
      terms,
      files: Object.entries(gitBlobIds).map(([name, gitBlobId]) => ({
        name,
        address: `${collection.address}/${folder}/${name}`,
        gitBlobId,
      })),
    };
  }),
);

/** Fetches what the cache lacks of a data set, and returns the paths to give to `importLog`. */
export function downloadDataset(entry: CatalogueEntry, cacheFolder: string, hooks?: DownloadHooks): Promise<string[]> {
  const files = entry.files.map(({ name, address, gitBlobId }) => ({ name, address, checksum: { gitBlobId } }));
  return downloadFiles(files, join(cacheFolder, entry.id), hooks);
}

/** The benchmark that a log is, by its size and its split, if `protocol` is the one that its figures were published under. */
export function benchmarkOf(log: Log, protocol: string): CatalogueEntry | undefined {
  if (protocol !== defaultProtocol(log)) return undefined;
  return catalogue.find(({ collection, paperCounts, fileCounts = paperCounts }) => {
    const { interactions, students } = fileCounts;
    return collection === protocol && interactions === log.correct.length && students === log.students.length;
  });
}
