import { expect, test } from 'vitest';
import { Refusal } from '../../src/common/refusal';
import { JobQueue, newJob } from '../../src/jobs/queue';
import type { Job } from '../../src/jobs/types';

type Parts = ConstructorParameters<typeof JobQueue>;

/** A job that is not recorded and starts no process. */
function failWith(error: Error): Promise<Job> {
  const kinds = { textbook: { atOnce: 1, saved: false, run: () => Promise.reject(error) } };
  const saved = { list: () => [] };
  const queue = new JobQueue(saved as unknown as Parts[0], undefined as never, kinds as unknown as Parts[2]);
  return queue.ended(queue.add({ ...newJob('A book'), kind: 'textbook' } as Job).id);
}

test.each([
  [new Refusal('The book has no text.'), /^The book has no text\.$/, undefined],
  [Object.assign(new Error('ENOSPC: write'), { code: 'ENOSPC' }), /^The disk is full/, undefined],
  [new RangeError('Array buffer allocation failed'), /^There is not enough memory/, undefined],
  [new TypeError('x is not iterable'), /^Something went wrong inside Tracemark.*recurs\.$/, 'x is not iterable'],
])('a job that fails with %s says so in plain words', async (error, message, errorDetail) => {
  expect(await failWith(error)).toMatchObject({ state: 'failed', error: expect.stringMatching(message), errorDetail });
});
