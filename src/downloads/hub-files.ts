import { Refusal } from '../common/refusal';
import type { Checksum } from './checksum';
import { reasonOf } from './download';

export const COMMIT = /^[\da-f]{40}$/;
const MOST_REDIRECTS = 5;

/** Each with what its absence means. */
const MODEL_FILES = {
  'config.json': 'it is not a Transformers model',
  'tokenizer_config.json': 'its tokenizer cannot be set up',
  'tokenizer.json': 'its tokenizer cannot be loaded',
  'model.safetensors': 'its weights cannot be loaded (only a single safetensors file is read)',
};

export interface ModelListing {
  commit: string;
  /** The branch, tag or commit under which the hub serves the files. */
  servedAs: string;
  files: { name: string; size: number; checksum: Checksum }[];
}

export class HubUnreachable extends Refusal {
  constructor(
    model: string,
    readonly endpoint: string,
    cause: unknown,
  ) {
    super(
      `${model} could not be looked up at ${endpoint}: ${reasonOf(cause)}. Check the connection and try again, or give a folder that holds the model.`,
    );
  }
}

export function fileAddress(endpoint: string, model: string, revision: string, file: string): string {
  return `${endpoint}/${model}/resolve/${encodeURIComponent(revision)}/${file}`;
}

/** Asks the hub for a model's commit, and the size and checksum of each of its files. */
export async function listModel(
  endpoint: string,
  model: string,
  revision: string,
  signal?: AbortSignal,
): Promise<ModelListing> {
  const headersAt = (servedAs: string): Promise<(Headers | undefined)[]> =>
    Promise.all(
      Object.keys(MODEL_FILES).map((file) => headersOf(fileAddress(endpoint, model, servedAs, file), signal)),
    ).catch((error) => {
      signal?.throwIfAborted();
      throw new HubUnreachable(model, endpoint, error);
    });
  const commitOf = (responses: (Headers | undefined)[]): string => responses.find(Boolean)?.get('x-repo-commit') ?? '';

  let servedAs = revision;
  let responses = await headersAt(servedAs);
  if (!responses.some(Boolean) && COMMIT.test(revision)) {
    // Some mirrors serve only the main branch.
    const main = await headersAt('main');
    if (commitOf(main) === revision) {
      servedAs = 'main';
      responses = main;
    }
  }
  if (!responses.some(Boolean)) {
    const version = revision === 'main' ? '' : ` at revision ${revision}`;
    throw new Refusal(
      `${endpoint} has no public model "${model}"${version}. Check the name. For a private or gated model, download it yourself and give its folder.`,
    );
  }

  const commit = commitOf(responses);
  const files = Object.entries(MODEL_FILES).map(([name, consequence], index) => {
    const headers = responses[index];
    if (!headers) throw new Refusal(`${model} has no ${name}, so ${consequence}. Choose another model.`);
    const tag = (headers.get('x-linked-etag') ?? headers.get('etag') ?? '').replace(/^W\/|"/g, '');
    if (!COMMIT.test(commit) || !/^(?:[\da-f]{40}|[\da-f]{64})$/.test(tag)) {
      throw new Refusal(
        `${endpoint} gave no commit or no checksum for ${name} of ${model}, so it cannot be verified. Check that this is the address of a model hub.`,
      );
    }
    if (headers.get('x-repo-commit') !== (COMMIT.test(revision) ? revision : commit)) {
      throw new Refusal(`${endpoint} offered ${name} of ${model} from another commit than expected. Try again.`);
    }
    const size = Number(headers.get('x-linked-size') ?? headers.get('content-length'));
    return { name, size, checksum: tag.length === 64 ? { sha256: tag } : { gitBlobId: tag } };
  });
  return { commit, servedAs, files };
}

/** Undefined for a file that is missing or private, which the hub does not always tell apart. */
async function headersOf(address: string, signal?: AbortSignal): Promise<Headers | undefined> {
  const gathered = new Headers();
  for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
    const { ok, status, statusText, headers } = await fetch(address, {
      method: 'HEAD',
      redirect: 'manual',
      headers: { 'accept-encoding': 'identity' },
      signal,
    });
    if ([401, 403, 404].includes(status)) return undefined;
    const location = headers.get('location');
    if (!ok && !location) throw new Error(`the server answered ${status} ${statusText}`.trim());
    for (const name of ['x-repo-commit', 'x-linked-etag', 'x-linked-size', ...(ok ? ['etag', 'content-length'] : [])]) {
      const value = headers.get(name);
      if (value !== null) gathered.set(name, value);
    }
    // The hub describes a large file as it redirects to a store, whose own ETag is no checksum.
    if (ok || !location || gathered.has('x-linked-size')) return gathered;
    address = new URL(location, address).href;
  }
  throw new Error('it redirects without end');
}
