import { join } from 'node:path';
import { expect, it } from 'vitest';
import type { Random } from '../../src/common/random';
import { scalar } from '../../src/engine/arrays';
import { type Learner, train, type TrainingProgress } from '../../src/engine/train';
import { temporaryFolder } from '../support/temporary-folder';

/** Its one weight adds up the batches and its own noise, so any change in either shows. */
function summingTask(scores?: number[], lossOf = (batch: number) => batch) {
  let validations = 0;
  const learner: Learner<number> & { released: boolean } = {
    released: false,
    state: { total: scalar(0), steps: scalar(0) },
    async step(batch, stepsTaken, random) {
      this.state = {
        total: scalar(this.state.total.data[0] / 2 + batch + random.next()),
        steps: scalar(stepsTaken + 1),
      };
      return lossOf(batch);
    },
    weights() {
      return this.state;
    },
    async release() {
      this.released = true;
    },
  };
  return {
    learner,
    batches: (random: Random) => random.shuffled([1, 2, 3, 6]).map((batch) => () => batch),
    validate: scores && (async () => ({ score: scores[validations++] })),
    epochs: 6,
    patience: 2,
    seed: 'seed',
  };
}

it('stops when patience runs out, and keeps the best epoch', async () => {
  const { weights, bestEpoch, history } = await train(summingTask([1, 3, 2, 3, 9, 9]));
  expect(bestEpoch).toBe(2);
  expect(history.map(({ loss }) => loss)).toEqual([3, 3, 3, 3]);
  expect(weights.steps.data[0]).toBe(8);
});

it('runs every epoch and keeps the last when there is no validation', async () => {
  const { weights, bestEpoch } = await train(summingTask());
  expect([bestEpoch, weights.steps.data[0]]).toEqual([6, 24]);
});

it('reports progress that ends at the whole, with no time left', async () => {
  const reports: TrainingProgress<unknown>[] = [];
  await train(summingTask(), { onProgress: (progress) => reports.push(progress) });
  expect(reports[0]).toMatchObject({ epoch: 1, fraction: 1 / 24 });
  expect(reports[0].secondsLeft).toBeGreaterThan(0);
  expect(reports.at(-1)).toMatchObject({ epoch: 6, fraction: 1, secondsLeft: 0 });
});

it('reports progress that never falls back for a task that seldom stops early, even when it does', async () => {
  const fractions: number[] = [];
  const task = { ...summingTask([1, 2, 3, 3, 3]), seldomStopsEarly: true };
  await train(task, { onProgress: ({ fraction }) => fractions.push(fraction) });
  expect(fractions).toEqual(fractions.toSorted((a, b) => a - b));
  expect([fractions[0], ...fractions.slice(-2)]).toEqual([1 / 24, 20 / 24, 1]);
});

it.each([1, 4, 10, 23])('resumes to the same result after a cancel at step %i', async (stopAt) => {
  const checkpointFile = join(temporaryFolder(), 'checkpoint');
  const controller = new AbortController();
  const cancelled = summingTask();
  const onProgress = () => cancelled.learner.state.steps.data[0] === stopAt && controller.abort(new Error('Stop'));
  await expect(train(cancelled, { checkpointFile, signal: controller.signal, onProgress })).rejects.toThrow('Stop');
  expect(cancelled.learner.released).toBe(true);

  let steps = 0;
  const resumed = await train(
    summingTask(undefined, (batch) => (steps++, batch)),
    { checkpointFile },
  );
  expect(steps).toBe(24 - stopAt);
  expect(resumed).toEqual(await train(summingTask()));
});

it('refuses to go on when the loss is not a number', async () => {
  await expect(train(summingTask(undefined, () => NaN))).rejects.toThrow(/epoch 1. Lower the learning rate/);
});
