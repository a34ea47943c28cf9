/** Long work that is not a job: a screen shows its progress, and the user can stop it. */
export class StoppableWork {
  /** From 0 to 1 while the work runs, and otherwise undefined. The work sets it. */
  fraction = $state<number>();
  #controller?: AbortController;

  /** An error that comes from stopping is not a failure, and is not thrown. */
  async run(work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    this.fraction = 0;
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      this.fraction = undefined;
    }
  }

  /** Reads a stream in which a number is the progress, and hands on whatever else comes while it is still open. */
  async follow<Result>(replies: AsyncIterable<number | Result>, onresult: (result: Result) => unknown): Promise<void> {
    for await (const reply of replies) {
      if (typeof reply === 'number') this.fraction = reply;
      else await onresult(reply);
    }
  }

  stop = (): void => this.#controller?.abort();
}
