import { EventEmitter, on } from 'node:events';
import { ORPCError } from '@orpc/client';
import { afterEach, beforeEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import type { QuestionAdvice } from '../../../src/api/types';
import { LiveAdvice } from '../../../src/renderer/marking/live-advice.svelte';
import { callTo, flush, pendingRoutes } from '../support/connection';
import { watch } from '../support/watch.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

const endOfBurst = () => vi.runAllTimersAsync();
const refusal = (message: string) => new ORPCError('BAD_REQUEST', { message });

/** Replies are told apart by their order. */
const adviceWith = (...order: number[]): QuestionAdvice => ({
  grader: { id: 'ready', name: 'Ready grader' },
  groups: [],
  order,
  suggestions: {},
  conflicts: [],
  unreadable: [],
  multilingual: [],
  lookAgainTicks: {},
});

function open(questionId = 1) {
  const delivered: number[][] = [];
  const advice = new LiveAdvice({ questionId, onadvice: ({ order }) => delivered.push(order) });
  onTestFinished(() => advice.stop());
  return { advice, delivered };
}

/** Answers the waiting `advice.read` with a stream that the test feeds. It goes on after an abort, as a late one may. */
async function streamOfReading() {
  const call = await callTo('advice.read');
  const source = new EventEmitter();
  async function* progress() {
    for await (const [fraction] of on(source, 'fraction', { close: ['end'] })) yield { fraction };
  }
  await call.reply(progress());
  const emit = (event: string, value?: unknown) => {
    source.emit(event, value);
    return flush();
  };
  return {
    call,
    reach: (fraction: number) => emit('fraction', fraction),
    end: () => emit('end'),
    fail: (error: Error) => emit('error', error),
  };
}

const replyWith = async (...order: number[]) => (await callTo('advice.forQuestion')).reply(adviceWith(...order));

async function readToEnd(advice: LiveAdvice, ...order: number[]) {
  void advice.read();
  await (await streamOfReading()).end();
  await replyWith(...order);
}

describe('reading', () => {
  it('shows progress until the first advice has come', async () => {
    const { advice, delivered } = open();
    const fractions = watch(() => advice.fraction);
    void advice.read();
    const reading = await streamOfReading();
    await reading.reach(0.5);
    await reading.reach(1);
    await reading.end();
    expect(advice.fraction).toBe(1);
    await replyWith(7);

    expect(fractions).toEqual([undefined, 0, 0.5, 1, undefined]);
    expect(advice.value?.order).toEqual([7]);
    expect(delivered).toEqual([[7]]);
  });

  it('pauses the background when it is cancelled, and resumes it when it is read again', async () => {
    const { advice } = open();
    void advice.read();
    const { call } = await streamOfReading();
    void advice.cancel();
    await (await callTo('reading.pause')).reply(undefined);
    expect([call.signal?.aborted, advice.problem]).toEqual([true, 'You stopped the grader.']);

    void advice.read();
    await (await callTo('reading.resume')).reply(undefined);
    await (await streamOfReading()).end();
    await replyWith(3);
    expect([advice.value?.order, advice.problem]).toEqual([[3], undefined]);
  });

  it('takes no progress and no advice from a reading that a new one replaced', async () => {
    const { advice, delivered } = open();
    void advice.read();
    const stale = await streamOfReading();
    void advice.read();
    const fresh = await streamOfReading();
    await fresh.reach(0.2);
    await stale.reach(0.9);
    await stale.end();

    expect(stale.call.signal?.aborted).toBe(true);
    expect(await pendingRoutes()).toEqual([]);
    expect([advice.fraction, advice.problem]).toEqual([0.2, undefined]);
    await fresh.end();
    await replyWith(2);
    expect(delivered).toEqual([[2]]);
  });
});

describe('marks', () => {
  it('in a burst cause one request', async () => {
    const { advice, delivered } = open();
    await readToEnd(advice, 1);
    for (let key = 0; key < 5; key++) void advice.refresh();
    expect(await pendingRoutes()).toEqual([]);
    await endOfBurst();
    await replyWith(2);
    expect(await pendingRoutes()).toEqual([]);
    expect(delivered).toEqual([[1], [2]]);
  });

  it('wait for the request that is out, so that an older reply never follows a newer', async () => {
    const { advice, delivered } = open();
    await readToEnd(advice, 1);
    for (let key = 0; key < 3; key++) {
      void advice.refresh();
      await endOfBurst();
    }
    expect(await pendingRoutes()).toEqual(['advice.forQuestion']);
    await replyWith(2);
    await replyWith(3);
    expect(await pendingRoutes()).toEqual([]);
    expect(delivered).toEqual([[1], [2], [3]]);
  });

  it('ask nothing during a reading, unless they missed the request that ends it', async () => {
    const { advice, delivered } = open();
    void advice.read();
    const reading = await streamOfReading();
    void advice.refresh();
    await endOfBurst();
    expect(await pendingRoutes()).toEqual([]);

    await reading.end();
    void advice.refresh();
    await replyWith(1);
    await endOfBurst();
    await replyWith(2);
    expect(delivered).toEqual([[1], [2]]);
  });
});

describe('leaving the question', () => {
  it('ends its requests, and leaves the next question its own advice', async () => {
    const first = open(1);
    await readToEnd(first.advice, 1);
    void first.advice.refresh();
    await endOfBurst();
    const late = await callTo('advice.forQuestion');

    first.advice.stop();
    const second = open(2);
    await readToEnd(second.advice, 2);
    await late.reply(adviceWith(9));

    expect(late.signal?.aborted).toBe(true);
    expect([first.delivered, second.delivered]).toEqual([[[1]], [[2]]]);
    expect(first.advice.problem).toBeUndefined();
  });

  it('drops a reply that had already arrived', async () => {
    const { advice, delivered } = open();
    await readToEnd(advice, 1);
    void advice.refresh();
    await endOfBurst();
    const replied = (await callTo('advice.forQuestion')).reply(adviceWith(2));
    advice.stop();
    await replied;
    expect(delivered).toEqual([[1]]);
  });
});

describe('a fault', () => {
  it('in a reading is shown until the next reading', async () => {
    const { advice } = open();
    void advice.read();
    await (await streamOfReading()).fail(refusal('The reading process crashed.'));
    expect([advice.fraction, advice.problem]).toEqual([undefined, 'The reading process crashed.']);
    await readToEnd(advice, 1);
    expect([advice.value?.order, advice.problem]).toEqual([[1], undefined]);
  });

  it('after a mark keeps the last advice, and nothing more is asked', async () => {
    const { advice } = open();
    await readToEnd(advice, 1);
    void advice.refresh();
    await endOfBurst();
    await (await callTo('advice.forQuestion')).fail(refusal('The grader has gone.'));
    void advice.refresh();
    void advice.similarTo(5, new AbortController().signal);
    await endOfBurst();

    expect(await pendingRoutes()).toEqual([]);
    expect([advice.value?.order, advice.problem]).toEqual([[1], 'The grader has gone.']);
  });
});

it('asks for similar answers only for the answer that is still on screen', async () => {
  const { advice } = open();
  await readToEnd(advice);
  const passed = advice.similarTo(5, AbortSignal.abort());
  const shown = advice.similarTo(6, new AbortController().signal);
  await endOfBurst();
  const call = await callTo('advice.similar');
  await call.reply([{ answerId: 7, mark: 'correct' }]);

  expect(call.input).toEqual({ answerId: 6 });
  expect([await passed, await shown]).toEqual([false, [{ answerId: 7, mark: 'correct' }]]);
});
