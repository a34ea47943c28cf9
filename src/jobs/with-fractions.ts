import { setTimeout } from 'node:timers/promises';

const PROGRESS_MILLISECONDS = 200;

/** Yields the share of the work that is done, a few times a second, and returns its result. */
export async function* withFractions<Result>(
  start: (onProgress: (fraction: number) => void) => Promise<Result>,
): AsyncGenerator<number, Result> {
  let fraction = 0;
  const work = start((reached) => (fraction = reached));
  const ended = work.then(
    () => true,
    () => true,
  );
  while (!(await Promise.race([ended, setTimeout(PROGRESS_MILLISECONDS, false)]))) yield fraction;
  return await work;
}
