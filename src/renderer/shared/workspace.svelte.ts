import type {
  AnswerSet,
  DatasetSummary,
  DraftBoxes,
  DueOffer,
  GraderSummary,
  Job,
  KindInfo,
  ModelInfo,
  Preferences,
  ProtocolInfo,
  RunSummary,
  TextbookSummary,
} from '../../api/types';
import { api } from '../connection';

/** The lists that many screens show, kept up to date. */
class Workspace {
  datasets = $state.raw<DatasetSummary[]>([]);
  runs = $state.raw<RunSummary[]>([]);
  textbooks = $state.raw<TextbookSummary[]>([]);
  answerSets = $state.raw<AnswerSet[]>([]);
  graders = $state.raw<GraderSummary[]>([]);
  dueOffer = $state<DueOffer>(null);
  jobs = $state.raw<Job[]>([]);
  models = $state.raw<ModelInfo[]>([]);
  protocols = $state.raw<ProtocolInfo[]>([]);
  questionKinds = $state.raw<KindInfo[]>([]);
  preferences = $state.raw<Preferences>({ hideNames: false, theme: 'system' });
  /** By the question's id. */
  questionDrafts: Record<number, DraftBoxes | undefined> = {};
  /** Counts the refreshes. A query that reads it is asked again after each. */
  revision = $state(0);
  /** A job that `track` has listed and the watch has not reported yet. */
  #unreported?: Job;

  async load(): Promise<void> {
    [this.preferences, this.models, this.protocols, this.questionKinds, this.jobs, this.questionDrafts] =
      await Promise.all([
        api.preferences.get(),
        api.training.models(),
        api.training.protocols(),
        api.questions.kinds(),
        api.jobs.list(),
        api.questions.drafts(),
      ]);
    await this.refresh();
  }

  async refresh(): Promise<void> {
    [this.datasets, this.runs, this.textbooks, this.answerSets, this.graders, this.dueOffer] = await Promise.all([
      api.datasets.list(),
      api.runs.list(),
      api.textbooks.list(),
      api.answerSets.list(),
      api.graders.list(),
      api.graders.dueOffer(),
    ]);
    this.revision++;
  }

  get currentGrader(): GraderSummary | undefined {
    return this.graders.find(({ current }) => current);
  }

  /** Follows the jobs for as long as the connection lasts. */
  async watchJobs(onStateChange: (job: Job) => void): Promise<void> {
    for await (const jobs of await api.jobs.watch()) {
      const changed = jobs.filter((job) => this.job(job.id)?.state !== job.state);
      // What a job made must be listed before any screen sees that it is done.
      if (changed.some((job) => job.state === 'done')) await this.refresh();
      const newest = jobs.at(0)?.createdAt ?? 0;
      // A list can be older than a job that was started while it was on its way.
      if (this.#unreported && newest >= this.#unreported.createdAt) this.#unreported = undefined;
      this.jobs = this.#unreported ? [this.#unreported, ...jobs] : jobs;
      changed.forEach(onStateChange);
    }
  }

  /** Lists a job that has just been started, without waiting for the watch to report it. */
  track(job: Job): string {
    if (!this.job(job.id)) {
      this.#unreported = job;
      this.jobs = [job, ...this.jobs];
    }
    return job.id;
  }

  job(id: string): Job | undefined {
    return this.jobs.find((job) => job.id === id);
  }

  async prefer(change: Partial<Preferences>): Promise<void> {
    this.preferences = { ...this.preferences, ...change };
    await api.preferences.set(change);
  }

  defaultModel(dataset: DatasetSummary | undefined): ModelInfo {
    const interactions = dataset?.counts.interactions ?? 0;
    return this.models.find(({ defaultFrom = Infinity }) => interactions >= defaultFrom) ?? this.models[0];
  }

  model(name: string | undefined): ModelInfo | undefined {
    return this.models.find((model) => model.name === name);
  }

  modelTitle(name: string): string {
    return this.model(name)?.title ?? name;
  }

  protocol(name: string | undefined): ProtocolInfo | undefined {
    return this.protocols.find((protocol) => protocol.name === name);
  }
}

export const workspace = new Workspace();
