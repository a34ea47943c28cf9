// The reading in the background, as a teacher sees it.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { tryToLock } from '../../src/workspace/file-lock';
import { expectAccessible } from './support/checks';
import { openReview } from './support/review';
import { addClass, NO_MODELS, page, scratch, startDesktop, useDesktop } from './support/session';
import { button } from './support/steps';

useDesktop('test', () => {});

test('unmarked answers are read without being opened, and that can be paused', async () => {
  const questions = ['salt', 'sugar', 'chalk'].map((solid) => ({
    text: `How do you get ${solid} out of water?`,
    references: [`The water evaporates and leaves the ${solid} behind.`],
    answers: ['Dry it in the sun', 'With a magnet'],
  }));
  const { assignments } = addClass({ students: [{ name: 'Ada' }, { name: 'Ben' }], assignments: [{ questions }] });
  // Word overlap is too quick to watch, so the reading is held up as another copy of Tracemark would.
  const unlock = tryToLock(join(scratch.home, 'reading.lock'))!;
  await startDesktop({ env: NO_MODELS });
  const progress = page.getByRole('region', { name: 'Reading in the background' });
  await expect(progress).toHaveAttribute('title', '3 questions left to read');
  await button(page, 'Pause').click();
  await expect(progress).toContainText('Reading paused');
  unlock();

  await openReview(page, assignments[0].id);
  const unreadTabs = page.getByTitle('The grader has not finished reading');
  await expect(unreadTabs).toHaveText(['2', '3']);
  await expectAccessible(page);

  await button(page, 'Resume').click();
  await expect(progress).toBeHidden();
  await expect(unreadTabs).toHaveCount(0);
  expect(readdirSync(join(scratch.home, 'judgements'))).toHaveLength(3);
});
