import type { QuestionAdvice, SimilarAnswer } from '../../api/types';
import { api } from '../connection';
import { explainError } from '../shared/format';

/** Keys that come closer together than this are a burst, and the grader is asked once it is over. */
const BURST_MS = 60;

const pause = (): Promise<void> => new Promise((resolve) => setTimeout(resolve, BURST_MS));

interface Options {
  questionId: number;
  onadvice(advice: QuestionAdvice): void;
}

/** What the grader makes of the open question. No key waits for it, and its requests never pile up. */
export class LiveAdvice {
  value = $state.raw<QuestionAdvice>();
  /** The fraction of the answers that the grader has read, while it reads. */
  fraction = $state<number>();
  /** Why there are no fresh suggestions. */
  problem = $state<string>();
  readonly #options: Options;
  #controller = new AbortController();
  #requests: Promise<unknown> = Promise.resolve();
  /** Counts the saved marks, so that a request can tell that it is out of date. */
  #version = 0;
  #hasPausedBackground = false;

  constructor(options: Options) {
    this.#options = options;
  }

  async read(): Promise<void> {
    this.#controller.abort();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    const { questionId } = this.#options;
    this.problem = undefined;
    this.fraction = 0;
    try {
      if (this.#hasPausedBackground) await api.reading.resume();
      this.#hasPausedBackground = false;
      for await (const { fraction } of await api.advice.read({ questionId }, { signal })) {
        if (!signal.aborted) this.fraction = fraction;
      }
      signal.throwIfAborted();
      await this.ask();
      signal.throwIfAborted();
      this.fraction = undefined;
    } catch (error) {
      if (!signal.aborted) this.stop(explainError(error));
    }
  }

  /** Until the next advice. The groups stay. */
  dropSuggestions(): void {
    this.value &&= { ...this.value, suggestions: {} };
  }

  stop(problem?: string): void {
    this.#controller.abort();
    this.fraction = undefined;
    this.problem = problem;
  }

  /** The background would go on with this very question, so it is paused too, until she asks for it to be read again. */
  async cancel(): Promise<void> {
    this.stop('You stopped the grader.');
    this.#hasPausedBackground = true;
    await api.reading.pause();
  }

  async ask(): Promise<void> {
    const { signal } = this.#controller;
    const version = this.#version;
    const advice = await api.advice.forQuestion({ questionId: this.#options.questionId }, { signal });
    signal.throwIfAborted();
    this.value = advice;
    this.#options.onadvice(advice);
    if (version !== this.#version && this.fraction !== undefined) void this.refresh(true);
  }

  /** After a mark. The reading, if it is still under way, ends by asking. */
  async refresh(evenWhileReading = false): Promise<void> {
    const version = ++this.#version;
    const { signal } = this.#controller;
    if (signal.aborted || (this.fraction !== undefined && !evenWhileReading)) return;
    try {
      await this.#inTurn(() => version === this.#version && this.ask());
    } catch (error) {
      if (!signal.aborted) this.stop(explainError(error));
    }
  }

  similarTo(answerId: number, signal: AbortSignal): Promise<SimilarAnswer[] | false> {
    return this.#inTurn(() => !signal.aborted && !this.#controller.signal.aborted && api.advice.similar({ answerId }));
  }

  /** After a pause and the earlier requests. `request` returns false if it is no longer wanted by then. */
  async #inTurn<Result>(request: () => Promise<Result> | false): Promise<Result | false> {
    await pause();
    const result = this.#requests.then<Result | false>(request);
    this.#requests = Promise.allSettled([result]);
    return result;
  }
}
