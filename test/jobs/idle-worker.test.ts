import { expect, onTestFinished, test, vi } from 'vitest';
import { Worker } from '../../src/jobs/worker';
import type { WorkerListeners } from '../../src/jobs/worker-messages';

test('a worker with an idle time ends when left alone, never during a task, and starts again', async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const running: WorkerListeners[] = [];
  const worker = new Worker(
    (listeners) => {
      running.push(listeners);
      return { send: () => {}, kill: () => running.pop()?.onExit('was killed') };
    },
    'reading',
    1000,
  );
  async function taskLasting(milliseconds: number) {
    const result = worker.call({ file: 'any', name: 'any' }, null as never);
    await vi.advanceTimersByTimeAsync(milliseconds);
    running[0].onReply({ type: 'result', result: 'done' });
    return result;
  }

  await taskLasting(1);
  const [first] = running;
  await vi.advanceTimersByTimeAsync(900);
  await taskLasting(5000);
  await vi.advanceTimersByTimeAsync(900);
  expect(running[0]).toBe(first);
  await vi.advanceTimersByTimeAsync(200);
  expect(running).toEqual([]);
  expect(await taskLasting(1)).toBe('done');
});
