import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { attempt, dismissReadFailures, showToast, toasts } from '../../src/renderer/shared/toasts.svelte';

const shown = () => [...toasts].map(({ message }) => message);
const fail = (error: Error) => attempt(() => Promise.reject(error));

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  toasts.clear();
  vi.useRealTimers();
});

it('the last failure stays through any number of successes, until a later change of screen', async () => {
  await fail(new Error('First.'));
  await fail(new Error('Second.'));
  for (const message of ['A', 'B', 'C', 'C']) showToast({ tone: 'good', message });
  dismissReadFailures();
  expect(shown()).toEqual(['Second.', 'B', 'C']);
  vi.runAllTimers();
  expect(shown()).toEqual(['Second.']);
  dismissReadFailures();
  expect(shown()).toEqual([]);
});

it("the browser's own words are kept for a report, and are not the message", async () => {
  await fail(new TypeError('x is not a function'));
  expect([...toasts]).toMatchObject([
    {
      message: expect.stringMatching(/^Something went wrong on this screen/),
      detail: 'TypeError: x is not a function',
    },
  ]);
});
