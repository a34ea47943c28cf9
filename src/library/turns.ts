import { Refusal } from '../common/refusal';

/** Runs a model's calls one at a time, in the order in which they were made, until it is released. */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();
  private released?: Promise<void>;

  /** @param owner Such as "tracer". */
  constructor(private readonly owner: string) {}

  take<Result>(work: () => Result | Promise<Result>): Promise<Result> {
    if (this.released) return Promise.reject(new Refusal(`This ${this.owner} has been released. Load it again.`));
    const result = this.last.then(work);
    this.last = result.catch(() => {});
    return result;
  }

  /** Lets the calls so far finish first. */
  release(work: () => Promise<void>): Promise<void> {
    return (this.released ??= this.take(work));
  }
}
