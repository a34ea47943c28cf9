import { sum } from '../../statistics/summary';

const MOST_RUNS = 10;

/** The quickest of a few runs that together take about `budget` seconds, after one that compiles. */
export async function quickestSeconds(run: () => Promise<unknown>, budget: number): Promise<number> {
  await run();
  const times: number[] = [];
  while (times.length < MOST_RUNS && sum(times) < budget) {
    const started = performance.now();
    await run();
    times.push((performance.now() - started) / 1000);
  }
  return Math.min(...times);
}
