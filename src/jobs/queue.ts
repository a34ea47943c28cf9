import { randomUUID } from 'node:crypto';
import { explainFailure } from '../common/explain-failure';
import { messageOf, Refusal } from '../common/refusal';
import type { SavedJobs } from './saved-jobs';
import type { Job } from './types';
import { Worker } from './worker';
import type { SpawnWorker } from './worker-messages';

export interface JobKind<Kind extends Job> {
  /** How many may run at once. */
  atOnce: number;
  /** The kind whose queue this one joins. Otherwise kinds never wait for each other. */
  queuesWith?: string;
  /** Whether the workspace records the job, which lets it be resumed. */
  saved: boolean;
  /** Does the work in `worker`, and tells `update` how it goes. Any other workers must stop on `signal`. */
  run(job: Kind, worker: Worker, update: (changes: Partial<Kind>) => void, signal: AbortSignal): Promise<void>;
  /** The ids of the stored things that the job reads or has made. None of them can be deleted while it runs. */
  uses?(job: Kind): (string | null)[];
  /** Drops what the kind keeps for a job that was dismissed. */
  forget?(id: string): Promise<void>;
}

/** A job that this process has queued or running. */
interface Entry {
  job: Job;
  worker: Worker;
  /** The state to end in, once someone has asked the job to stop. */
  stoppedAs?: 'cancelled' | 'interrupted';
  stopping: AbortController;
  savedAt: number;
  ended: Promise<void>;
  markEnded(): void;
}

const SAVE_EVERY_MS = 1000;

export const isActive = ({ state }: Job): boolean => state === 'queued' || state === 'running';

export function newJob(name: string): Pick<Job, 'id' | 'name' | 'state' | 'createdAt' | 'fraction' | 'error' | 'pid'> {
  return { id: randomUUID(), name, state: 'queued', createdAt: Date.now(), fraction: 0, error: null, pid: null };
}

/** Runs each job in a process of its own, in the order of arrival. */
export class JobQueue {
  private readonly active = new Map<string, Entry>();
  /** Jobs that have ended and are not in the workspace. */
  private readonly unsaved = new Map<string, Job>();
  private closed = false;

  constructor(
    private readonly saved: SavedJobs,
    private readonly spawn: SpawnWorker,
    private readonly kinds: Record<string, JobKind<Job>>,
  ) {}

  /** Newest first, with the jobs of other processes on the same workspace. */
  list(): Job[] {
    const saved = this.saved
      .list<Job>()
      .map(({ job, held }): Job => (isActive(job) && !held ? { ...job, state: 'interrupted', pid: null } : job));
    const own = [...this.active.values()].map(({ job, worker }) => ({ ...job, pid: worker.pid }));
    const latest = new Map([...saved, ...this.unsaved.values(), ...own].map((job) => [job.id, job]));
    return [...latest.values()].reverse().sort((a, b) => b.createdAt - a.createdAt);
  }

  ofKind<Kind extends Job>(kind: Kind['kind']): Kind[] {
    return this.list().filter((job): job is Kind => job.kind === kind);
  }

  /** See `JobKind.uses`. */
  using(id: string): Job[] {
    return this.list().filter((job) => this.kinds[job.kind].uses?.(job).includes(id));
  }

  get(id: string): Job {
    const job = this.list().find((job) => job.id === id);
    if (!job) throw new Refusal('That job is no longer in the list.');
    return job;
  }

  add<Kind extends Job>(job: Kind): Kind {
    if (this.closed) throw new Refusal('Tracemark is closing.');
    if (this.kinds[job.kind].saved && !this.saved.hold(job)) throw runningElsewhere(job);
    let markEnded = (): void => {};
    const ended = new Promise<void>((resolve) => (markEnded = resolve));
    this.unsaved.delete(job.id);
    this.active.set(job.id, {
      job,
      worker: new Worker(this.spawn, job.kind.replace('-', ' ')),
      stopping: new AbortController(),
      savedAt: 0,
      ended,
      markEnded,
    });
    this.startWaiting();
    return { ...job };
  }

  async ended(id: string): Promise<Job> {
    await this.active.get(id)?.ended;
    return this.get(id);
  }

  /** Does nothing to a job that has already ended. */
  async cancel(id: string): Promise<void> {
    const entry = this.active.get(id);
    if (entry) return this.stop(entry, 'cancelled');
    const job = this.get(id);
    if (isActive(job)) throw runningElsewhere(job);
  }

  resume(id: string, device?: string): void {
    const job = this.get(id);
    if (isActive(job)) throw new Refusal(`"${job.name}" has not stopped, so it cannot be resumed.`);
    if (job.state === 'done') throw new Refusal(`"${job.name}" is already done.`);
    this.add({ ...job, state: 'queued', error: null, errorDetail: undefined, ...(device && { device }) });
  }

  async dismiss(id: string): Promise<void> {
    const job = this.get(id);
    if (isActive(job)) throw new Refusal(`"${job.name}" has not ended. Cancel it first.`);
    this.unsaved.delete(id);
    await this.saved.delete(id);
    await this.kinds[job.kind].forget?.(id);
  }

  async close(): Promise<void> {
    this.closed = true;
    await Promise.all([...this.active.values()].map((entry) => this.stop(entry, 'interrupted')));
  }

  private async stop(entry: Entry, state: 'cancelled' | 'interrupted'): Promise<void> {
    entry.stoppedAs ??= state;
    if (entry.job.state === 'queued') this.end(entry, { state });
    entry.stopping.abort();
    await entry.worker.stop();
    await entry.ended;
  }

  private startWaiting(): void {
    if (this.closed) return;
    const entries = [...this.active.values()];
    const queueOf = ({ kind }: Job): string => this.kinds[kind].queuesWith ?? kind;
    for (const entry of entries.filter(({ job }) => job.state === 'queued')) {
      const running = entries.filter(({ job }) => queueOf(job) === queueOf(entry.job) && job.state === 'running');
      if (running.length < this.kinds[entry.job.kind].atOnce) void this.run(entry);
    }
  }

  private async run(entry: Entry): Promise<void> {
    const { job, worker } = entry;
    const kind = this.kinds[job.kind];
    let ending: Partial<Job> = { state: 'done', fraction: 1 };
    try {
      this.update(entry, { state: 'running' });
      await kind.run(job, worker, (changes) => this.update(entry, changes), entry.stopping.signal);
    } catch (error) {
      const { message, detail } = explainFailure(error);
      ending = entry.stoppedAs ? { state: entry.stoppedAs } : { state: 'failed', error: message, errorDetail: detail };
    }
    await worker.stop();
    this.end(entry, ending);
  }

  private update(entry: Entry, changes: Partial<Job>): void {
    Object.assign(entry.job, changes);
    if (!this.kinds[entry.job.kind].saved || Date.now() < entry.savedAt + SAVE_EVERY_MS) return;
    entry.savedAt = Date.now();
    succeeds(() => this.saved.hold(entry.job));
  }

  private end({ job, markEnded }: Entry, ending: Partial<Job>): void {
    Object.assign(job, ending);
    this.active.delete(job.id);
    if (!this.kinds[job.kind].saved || !succeeds(() => this.saved.release(job))) this.unsaved.set(job.id, job);
    markEnded();
    this.startWaiting();
  }
}

function runningElsewhere({ name }: Job): Refusal {
  return new Refusal(`"${name}" is running in another copy of Tracemark. Stop it there.`);
}

/** A failure to record a job, as on a full disk, must not stop the queue. */
function succeeds(save: () => void): boolean {
  try {
    save();
    return true;
  } catch (error) {
    console.error(`A job could not be saved: ${messageOf(error)}`);
    return false;
  }
}
