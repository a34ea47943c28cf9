// Downloads models from Hugging Face, or from a hub like it, into a cache.
import { join } from 'node:path';
import { downloadFiles } from './download';
import { COMMIT, fileAddress, listModel, type ModelListing } from './hub-files';
import { ModelCache } from './model-cache';
import { fileSizeOf, partialPath, removeAbandoned } from './partial-file';

interface HubOptions {
  /**
   * A commit, branch or tag. Without one, a cached copy will do, and otherwise the main branch is fetched. The network
   * is not used for a cached model, unless a branch or tag is named.
   */
  revision?: string;
  signal?: AbortSignal;
  /** The hub's address. By default `HF_ENDPOINT`, or else Hugging Face. */
  endpoint?: string;
}

interface CachedModel {
  /** Holds config.json, tokenizer.json, tokenizer_config.json and model.safetensors. */
  folder: string;
  /** The commit. */
  revision: string;
}

interface ModelDescription {
  name: string;
  /** The commit. */
  revision: string;
  /** Still to fetch. */
  bytes: number;
  cached: boolean;
}

/** What a download would fetch, so that the user can be asked first. */
export async function describeModel(
  name: string,
  cacheFolder: string,
  options: HubOptions = {},
): Promise<ModelDescription> {
  const cache = new ModelCache(name, cacheFolder);
  const { commit, files } = await listingOf(name, cache, options);
  let bytes = 0;
  for (const file of files) {
    const path = join(cache.folderOf(commit), file.name);
    if ((await fileSizeOf(path)) !== file.size)
      bytes += Math.max(0, file.size - (await fileSizeOf(partialPath(path, file.checksum))));
  }
  return { name, revision: commit, bytes, cached: cache.find(commit) !== undefined };
}

/** Fetches what the cache lacks of a model, and checks every file, the cached ones too. */
export async function downloadModel(
  name: string,
  cacheFolder: string,
  options: HubOptions & { onProgress?: (fraction: number) => void } = {},
): Promise<CachedModel> {
  const cache = new ModelCache(name, cacheFolder);
  const listing = await listingOf(name, cache, options);
  const folder = cache.folderOf(listing.commit);
  const files = listing.files.map((file) => ({
    ...file,
    address: fileAddress(endpointOf(options), name, listing.servedAs, file.name),
  }));
  await downloadFiles(files, folder, { signal: options.signal, onProgress: options.onProgress });
  if (cache.find(options.revision)?.commit !== listing.commit) await cache.record(listing);
  await removeAbandoned(cache.root);
  return { folder, revision: listing.commit };
}

/** A model whose download has finished. Never uses the network. */
export function findCachedModel(name: string, cacheFolder: string, revision?: string): CachedModel | undefined {
  const cache = new ModelCache(name, cacheFolder);
  const commit = cache.find(revision)?.commit;
  return commit === undefined ? undefined : { folder: cache.folderOf(commit), revision: commit };
}

async function listingOf(name: string, cache: ModelCache, options: HubOptions): Promise<ModelListing> {
  const { revision, signal } = options;
  const cached = cache.find(revision);
  if (cached && (revision === undefined || COMMIT.test(revision))) return cached;
  return listModel(endpointOf(options), name, revision ?? 'main', signal);
}

function endpointOf({ endpoint }: HubOptions): string {
  return (endpoint || process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/+$/, '');
}
