import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { Refusal } from '../common/refusal';
import { replaceFile } from '../common/write-whole';
import { COMMIT, type ModelListing } from './hub-files';

/** The hub's own rule for names. It leaves no way to write a path, and frees "--" to stand for the slash. */
const MODEL_NAME = /^(?!.*(?:--|\.\.))(?:\w(?:[\w.-]{0,94}\w)?\/)?\w(?:[\w.-]{0,94}\w)?$/;
const REVISION = /^(?!.*\.\.)\w[\w./+-]{0,99}$/;
const LISTING = 'listing.json';

/** One model's part of the cache: a folder for each commit, and a file for each branch or tag that names its commit. */
export class ModelCache {
  readonly root: string;

  constructor(name: string, cacheFolder: string) {
    if (!MODEL_NAME.test(name)) {
      throw new Refusal(`"${name}" is not the name of a model. One looks like sentence-transformers/all-MiniLM-L6-v2.`);
    }
    this.root = join(cacheFolder, name.replace('/', '--'));
  }

  folderOf(commit: string): string {
    return join(this.root, commit);
  }

  /** A finished download. With no revision, that of the main branch, or else the latest. */
  find(revision?: string): ModelListing | undefined {
    if (revision === undefined) return this.find('main') ?? this.latest();
    if (!REVISION.test(revision))
      throw new Refusal(`"${revision}" is not a revision. Give a branch, a tag or a commit.`);
    const commit = COMMIT.test(revision) ? revision : readIfThere(this.refFile(revision));
    const text = commit && COMMIT.test(commit) && readIfThere(join(this.folderOf(commit), LISTING));
    if (!text) return undefined;
    const listing: ModelListing = JSON.parse(text);
    const whole = listing.files.every(({ name, size }) => {
      const found = statSync(join(this.folderOf(commit), name), { throwIfNoEntry: false });
      return found && (size === 0 || found.size === size);
    });
    return whole ? listing : undefined;
  }

  /** Call it once every file is verified: it is what makes a download count as finished. */
  async record(listing: ModelListing): Promise<void> {
    const { commit, servedAs } = listing;
    await replaceFile(join(this.folderOf(commit), LISTING), JSON.stringify(listing));
    if (servedAs === commit) return;
    await mkdir(join(this.root, 'refs'), { recursive: true });
    await replaceFile(this.refFile(servedAs), commit);
  }

  private latest(): ModelListing | undefined {
    const commits = existsSync(this.root) ? readdirSync(this.root).filter((name) => COMMIT.test(name)) : [];
    const timeOf = ({ commit }: ModelListing): number => statSync(join(this.folderOf(commit), LISTING)).mtimeMs;
    return commits.flatMap((commit) => this.find(commit) ?? []).sort((a, b) => timeOf(b) - timeOf(a))[0];
  }

  private refFile(revision: string): string {
    return join(this.root, 'refs', encodeURIComponent(revision));
  }
}

function readIfThere(path: string): string | undefined {
  return existsSync(path) ? readFileSync(path, 'utf8') : undefined;
}
