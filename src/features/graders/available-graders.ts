import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { firstOrRefusal, Refusal } from '../../common/refusal';
import { findCachedModel } from '../../downloads/hub';
import { bases, READY, WORD_OVERLAP } from '../../grading/models/bases';
import { readSavedModel, type SavedModel } from '../../grading/models/saved-model';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { graderFile, gradersIn } from './store';
import type { GraderSource } from './suggestion-tasks';
import type { GraderStart, GraderSummary } from './types';

type StoredGrader = Omit<GraderSummary, 'missing' | 'chosen' | 'current'> & Pick<SavedModel, 'base'>;

const SHIPPED = [
  { id: READY, name: 'Ready grader', createdAt: null, method: 'adapters' },
  { id: WORD_OVERLAP, name: 'Word-overlap baseline', createdAt: null, method: null },
] as const;

/** The shipped graders and the trained ones as one list, and which of them is current. It loads no base. */
export class AvailableGraders {
  private shipped?: Promise<StoredGrader[]>;

  constructor(
    private readonly workspace: Workspace,
    private readonly resourcesFolder: string,
  ) {}

  /** The current one is the first that can be used of: the user's choice, the ready grader, and word overlap. */
  async list(): Promise<GraderSummary[]> {
    const shipped = await (this.shipped ??= this.readShipped());
    const trained = gradersIn(this.workspace)
      .list()
      .map(({ id, name, createdAt, base, settings }) => ({
        id,
        name,
        createdAt,
        base,
        method: settings.fineTuning.method,
      }));
    const graders = [...trained, ...shipped].map(({ base, ...grader }) => ({ ...grader, missing: this.missing(base) }));
    const chosen = gradersIn(this.workspace).chosen();
    const current = [chosen, READY, WORD_OVERLAP].find((wanted) =>
      graders.some(({ id, missing }) => id === wanted && !missing),
    );
    return graders.map((grader) => ({ ...grader, chosen: grader.id === chosen, current: grader.id === current }));
  }

  async get(id: string): Promise<GraderSummary> {
    const found = (await this.list()).filter((grader) => grader.id === id);
    return firstOrRefusal(found, 'grader');
  }

  async current(): Promise<GraderSummary> {
    const graders = await this.list();
    const grader = graders.find(({ current }) => current);
    if (!grader) throw new Refusal(`The graders are missing from ${this.resourcesFolder}. Install Tracemark again.`);
    // Once it is in use it counts as chosen, so that losing its base, or moving to another computer, is noticed.
    if (grader.id === READY && !graders.some(({ chosen }) => chosen)) gradersIn(this.workspace).choose(READY);
    return grader;
  }

  /** The current grader, and what a worker needs to open it. */
  async currentSource(): Promise<GraderSource & { grader: Pick<GraderSummary, 'id' | 'name'> }> {
    const { id, name } = await this.current();
    return { grader: { id, name }, graderFile: this.fileOf(id), modelsFolder: this.workspace.modelsFolder };
  }

  /** What to tell the user, unless the current grader is still `earlierId` and is the one that she chose. */
  async noticeOfChange(earlierId?: string): Promise<string | null> {
    const { id, name } = await this.current();
    const chosen = (await this.list()).find((grader) => grader.chosen);
    if (chosen?.missing)
      return `${describeMissingBase(chosen.name, chosen.missing)} Until then, suggestions come from "${name}".`;
    return id === earlierId ? null : `The current grader is "${name}".`;
  }

  async choose(id: string): Promise<void> {
    const { name, missing } = await this.get(id);
    if (missing) throw new Refusal(describeMissingBase(name, missing));
    gradersIn(this.workspace).choose(id);
  }

  fileOf(id: string): string {
    if (SHIPPED.some((grader) => grader.id === id)) return join(this.resourcesFolder, `${id}.safetensors`);
    return graderFile(gradersIn(this.workspace).folderOf(id));
  }

  /** `model` is what `openModel` takes. */
  async resolve(start: GraderStart): Promise<{ model: string; name: string; method: 'every' | 'adapters' }> {
    if ('base' in start) {
      const { base } = start;
      if (isAbsolute(base) && !existsSync(base)) throw new Refusal(`There is no folder at ${base}.`);
      return { model: base, name: bases.find(({ name }) => name === base)?.title ?? base, method: 'every' };
    }
    const { id, name, method, missing } = await this.get(start.graderId);
    if (!method) throw new Refusal(`"${name}" cannot be trained. Start from the ready grader or a base.`);
    if (missing?.kind === 'folder') throw new Refusal(describeMissingBase(name, missing));
    return { model: this.fileOf(id), name, method };
  }

  private missing(base: SavedModel['base']): GraderSummary['missing'] {
    if (!base) return null;
    const { kind, name, revision } = base;
    const found = kind === 'hub' ? findCachedModel(name, this.workspace.modelsFolder, revision) : existsSync(name);
    return found ? null : { kind, name };
  }

  private readShipped(): Promise<StoredGrader[]> {
    const present = SHIPPED.filter(({ id }) => existsSync(this.fileOf(id)));
    return Promise.all(
      present.map(async (grader) => ({ ...grader, base: (await readSavedModel(this.fileOf(grader.id))).base })),
    );
  }
}

function describeMissingBase(grader: string, { kind, name }: NonNullable<GraderSummary['missing']>): string {
  const remedy = kind === 'hub' ? `${name}. Download that first` : `the model that was in ${name}. Put it back there`;
  return `"${grader}" needs ${remedy}.`;
}

export const availableGradersIn = perWorkspace(
  (workspace) => new AvailableGraders(workspace, workspace.resourcesFolder),
);
