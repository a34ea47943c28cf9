// Decides what is read next: the questions that someone waits for, and then, in the background, those still to be marked.
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { explainFailure } from '../../common/explain-failure';
import { logBug } from '../../common/log-bug';
import { noLongerStored } from '../../common/refusal';
import type { Services } from '../../jobs/services';
import { sum } from '../../statistics/summary';
import { tryToLock } from '../../workspace/file-lock';
import type { Workspace } from '../../workspace/workspace';
import { Backlogs } from './backlogs';
import { type ReadingGraders, readingGraders } from './graders';
import { type Backlog, isRead } from './question-reading';
import { questionExists } from './question-texts';
import { ReadingSteps } from './steps';
import { judgementsIn } from './store';
import type { ReadingStatus } from './types';

const LOOK_EVERY_MS = 1000;
/** One failure may lie in its question. After this many in a row it lies in the grader, which is slow to open. */
const MOST_FAILURES_IN_A_ROW = 2;

interface Request {
  questionId: number;
  onProgress?(fraction: number): void;
  resolve(): void;
  reject(error: unknown): void;
}

const fractionOf = ({ total, unread }: Backlog): number => 1 - unread / total;

export class Reader {
  private readonly backlogs: Backlogs;
  private readonly steps: ReadingSteps;
  /** The latest first. */
  private requests: Request[] = [];
  private openQuestionId: number | null = null;
  private readsAhead = false;
  private isPaused = false;
  /** A question that is opened later in the pause leaves its grader open, for the next one. */
  private hasJustPaused = false;
  private isRunning = false;
  /** The questions that are waiting or being read, in their order. */
  private unread = new Map<number, Backlog>();
  /** Judgements made since nothing was last unread. */
  private judged = 0;
  /** These questions are not read ahead again until the teacher asks, or the grader changes. */
  private readonly failed = new Set<number>();
  private failuresInARow = 0;
  private problem: string | null = null;
  private gradersKey?: string;
  /** Set while this process is the one that reads ahead in the workspace. */
  private unlock?: () => void;
  /** The database's revision when the work was last planned. Undefined if it must be planned again regardless. */
  private plannedAt?: string;

  constructor(private readonly services: Services) {
    this.backlogs = new Backlogs(services.workspace);
    this.steps = new ReadingSteps(services);
    services.closing.addEventListener('abort', () => this.releaseLock());
  }

  get status(): ReadingStatus {
    const left = sum([...this.unread.values()].map(({ unread }) => unread));
    const questions = Object.fromEntries([...this.unread].map(([id, backlog]) => [id, fractionOf(backlog)]));
    const { state } = this;
    const problem = state === 'failed' ? this.problem : null;
    return { state, fraction: this.judged / (this.judged + left || 1), questions, problem };
  }

  /** From now until the services close. Without this, only what is asked for is read. */
  async readAhead(): Promise<void> {
    const { workspace, closing } = this.services;
    this.readsAhead = true;
    // Polling sees every cause alike: an import, an edit, another grader, the end of a download, another process.
    const timer = setInterval(() => this.plannedAt !== workspace.database.revision() && this.wake(), LOOK_EVERY_MS);
    timer.unref();
    closing.addEventListener('abort', () => clearInterval(timer));
    // A crash, or the repair of the database, may have left judgements whose answers are gone.
    for (const questionId of judgementsIn(workspace).questionIds()) {
      await setImmediate();
      if (closing.aborted) return;
      judgementsIn(workspace).prune(questionId);
    }
  }

  /** Puts the question before all others, even during a pause, and resolves when it has been read. */
  async read(questionId: number, signal: AbortSignal, onProgress?: (fraction: number) => void): Promise<void> {
    this.openQuestionId = questionId;
    const graders = await readingGraders(this.services.workspace);
    signal.throwIfAborted();
    // Another process may have read it, or its file may have been lost.
    this.backlogs.forget(questionId);
    const backlog = this.backlogs.of(questionId, graders);
    if (isRead(backlog)) return;
    onProgress?.(fractionOf(backlog));
    let request: Request;
    const abandon = (): void => request.reject(signal.reason);
    try {
      await new Promise<void>((resolve, reject) => {
        request = { questionId, onProgress, resolve, reject };
        this.requests.unshift(request);
        signal.addEventListener('abort', abandon);
        this.wake();
      });
    } finally {
      signal.removeEventListener('abort', abandon);
      this.requests = this.requests.filter((other) => other !== request);
    }
  }

  /** Until `resume`, or the next start. The slice that is being read is finished and kept. */
  pause(): void {
    this.isPaused = this.hasJustPaused = true;
    this.wake();
  }

  /** Also tries again what has failed. */
  resume(): void {
    this.isPaused = this.hasJustPaused = false;
    this.forgetFailures();
    this.wake();
  }

  private get state(): ReadingStatus['state'] {
    if (this.unread.size === 0) return 'idle';
    if (this.isPaused) return 'paused';
    return this.requests.length + this.readableAhead().length > 0 ? 'reading' : 'failed';
  }

  private wake(): void {
    if (!this.isRunning) void this.run();
  }

  private async run(): Promise<void> {
    const { workspace, closing } = this.services;
    this.isRunning = true;
    try {
      while (!closing.aborted) {
        this.plannedAt = workspace.database.revision();
        // Asking for the current grader makes it the chosen one, which an empty workspace is not ready for.
        const graders = this.wanted().length > 0 ? await readingGraders(workspace) : undefined;
        if (closing.aborted) return;
        const questionId = this.plan(graders);
        if (questionId === undefined || !graders) break;
        await this.takeStep(questionId, graders);
      }
      if (this.hasJustPaused) this.steps.releaseGrader();
      this.hasJustPaused = false;
    } catch (error) {
      if (closing.aborted) return;
      if (this.requests.length === 0) logBug(error);
      this.unread.clear();
      for (const request of this.requests.splice(0)) request.reject(error);
    } finally {
      this.releaseLock();
      this.isRunning = false;
    }
  }

  private wanted(): number[] {
    const ahead = this.readsAhead ? this.backlogs.worthReading(this.openQuestionId) : [];
    return [...new Set([...this.requests.map(({ questionId }) => questionId), ...ahead])];
  }

  /** Answers the requests that it can, and returns the question to take a step in. */
  private plan(graders: ReadingGraders | undefined): number | undefined {
    const { workspace } = this.services;
    this.settle(({ questionId }) => !questionExists(workspace, questionId), noLongerStored('question'));
    if (graders?.key !== this.gradersKey) this.forgetFailures();
    this.gradersKey = graders?.key;
    const backlogs = graders ? this.wanted().map((id) => [id, this.backlogs.of(id, graders)] as const) : [];
    this.unread = new Map(backlogs.filter(([, backlog]) => !isRead(backlog)));
    if (this.unread.size === 0) this.judged = 0;
    this.settle(({ questionId }) => !this.unread.has(questionId));
    for (const { questionId, onProgress } of this.requests)
      onProgress?.(fractionOf(this.unread.get(questionId) as Backlog));
    return this.requests.at(0)?.questionId ?? this.nextAhead();
  }

  private nextAhead(): number | undefined {
    const waiting = this.readableAhead();
    if (this.isPaused || waiting.length === 0) return undefined;
    this.unlock ??= tryToLock(join(this.services.workspace.folder, 'reading.lock'));
    if (!this.unlock) {
      // Another process is reading ahead. What it leaves is found by looking again.
      for (const [id] of waiting) this.backlogs.forget(id);
      this.plannedAt = undefined;
      return undefined;
    }
    // Opening a grader takes longer than reading a question, so the one that is open first does all that it can.
    const { openGrader } = this.steps;
    const [id] =
      waiting.find(([, { needsLanguages, graders }]) => needsLanguages || graders.includes(openGrader ?? graders[0])) ??
      waiting[0];
    return id;
  }

  private readableAhead(): [number, Backlog][] {
    if (this.failuresInARow >= MOST_FAILURES_IN_A_ROW) return [];
    return [...this.unread].filter(([id]) => !this.failed.has(id));
  }

  private async takeStep(questionId: number, graders: ReadingGraders): Promise<void> {
    try {
      const judged = await this.steps.take(questionId, graders);
      this.judged += judged;
      this.failed.delete(questionId);
      if (judged > 0) this.failuresInARow = 0;
    } catch (error) {
      this.failed.add(questionId);
      this.failuresInARow++;
      this.problem = explainFailure(error).message;
      this.settle((request) => request.questionId === questionId, error);
    }
    this.backlogs.forget(questionId);
  }

  /** Without an error, as read. */
  private settle(isSettled: (request: Request) => boolean, error?: unknown): void {
    const settled = this.requests.filter(isSettled);
    this.requests = this.requests.filter((request) => !settled.includes(request));
    for (const request of settled) {
      if (error) request.reject(error);
      else request.resolve();
    }
  }

  private forgetFailures(): void {
    this.failed.clear();
    this.failuresInARow = 0;
  }

  private releaseLock(): void {
    this.unlock?.();
    this.unlock = undefined;
  }
}

const readers = new WeakMap<Workspace, Reader>();

export function readerOf(services: Services): Reader {
  const reader = readers.get(services.workspace) ?? new Reader(services);
  readers.set(services.workspace, reader);
  return reader;
}
