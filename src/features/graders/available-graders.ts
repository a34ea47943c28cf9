import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { firstOrRefusal, Refusal } from '../../common/refusal';
import { findCachedModel } from '../../downloads/hub';
import { bases, READY, READY_MULTILINGUAL, READY_SMALL, trainingStart, WORD_OVERLAP } from '../../grading/models/bases';
import { readSavedModel, type SavedModel } from '../../grading/models/saved-model';
import { perWorkspace, type Workspace } from '../../workspace/workspace';
import { graderFile, gradersIn } from './store';
import type { GraderSource } from './suggestion-tasks';
import type { GraderStart, GraderSummary } from './types';

type StoredGrader = Omit<GraderSummary, 'missing' | 'chosen' | 'current'> & Pick<SavedModel, 'base'>;

interface ResolvedStart {
  /** As `openModel` takes it. */
  model: string;
  name: string;
  method: 'every' | 'adapters';
  /** For the user, if training starts from another grader than the one named. */
  note?: string;
}

const SHIPPED = [
  { id: READY, name: 'Ready grader', createdAt: null, method: null },
  { id: READY_SMALL, name: 'Small ready grader', createdAt: null, method: 'adapters' },
  { id: READY_MULTILINGUAL, name: 'Multilingual ready grader', createdAt: null, method: null },
  { id: WORD_OVERLAP, name: 'Word-overlap baseline', createdAt: null, method: null },
] as const;

/** The shipped graders and the trained ones as one list, and which of them is current. It loads no base. */
export class AvailableGraders {
  private shipped?: Promise<StoredGrader[]>;

  constructor(
    private readonly workspace: Workspace,
    private readonly resourcesFolder: string,
  ) {}

  /** The current one is the first that can be used of: the user's choice, the two English ready graders, and word overlap. */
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
    // A workspace from before the larger one keeps its suggestions until the user switches.
    const readyGraders = gradersIn(this.workspace).offer().upgraded ? [READY_SMALL, READY] : [READY, READY_SMALL];
    const current = [chosen, ...readyGraders, WORD_OVERLAP].find((wanted) =>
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
    if (grader.id !== WORD_OVERLAP && !graders.some(({ chosen }) => chosen))
      gradersIn(this.workspace).choose(grader.id);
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
    // A download that ends later must not undo this choice.
    gradersIn(this.workspace).setAwaited(null);
  }

  fileOf(id: string): string {
    if (SHIPPED.some((grader) => grader.id === id)) return join(this.resourcesFolder, `${id}.safetensors`);
    return graderFile(gradersIn(this.workspace).folderOf(id));
  }

  async resolve(start: GraderStart): Promise<ResolvedStart> {
    const { name: wanted, note } = trainingStart('base' in start ? start.base : start.graderId);
    if ('base' in start) {
      const base = wanted;
      if (isAbsolute(base) && !existsSync(base)) throw new Refusal(`There is no folder at ${base}.`);
      return { model: base, name: bases.find(({ name }) => name === base)?.title ?? base, method: 'every', note };
    }
    const { id, name, method, missing } = await this.get(wanted);
    if (!method) throw new Refusal(`"${name}" cannot be trained. Start from the small ready grader or a base.`);
    if (missing?.kind === 'folder') throw new Refusal(describeMissingBase(name, missing));
    return { model: this.fileOf(id), name, method, note };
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
