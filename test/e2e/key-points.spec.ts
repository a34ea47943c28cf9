import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Classes } from '../../src/features/classes/store';
import { Marks } from '../../src/features/marking/store';
import { Database } from '../../src/workspace/database';
import type { SeedClass } from '../support/seed-class';
import { expectAccessible } from './support/checks';
import { allSaved, answerPanel, openReview } from './support/review';
import { addClass, NO_MODELS, openFreshTab, page, press, scratch, startInBrowser, useBrowser } from './support/session';

const CONDUCTS = 'Metal conducts heat well.';
const HAND = 'Warmth leaves the hand quickly.';
const RUBRIC = [
  { id: 'conducts', text: CONDUCTS, points: 1, key: 'q' },
  { id: 'hand', text: HAND, points: 3, key: 'w' },
];

let database: Database;

const button = (name: string | RegExp) => page.getByRole('button', { name });

async function review(question: SeedClass['assignments'][number]['questions'][number]) {
  const asked = { text: 'Why does a spoon feel colder?', references: [`${CONDUCTS} ${HAND}`], points: 4 };
  const [assignment] = addClass({
    students: question.answers.map((_, place) => ({ name: `Robin Number${place}` })),
    assignments: [{ questions: [{ ...asked, ...question }] }],
  }).assignments;
  await openReview(page, assignment.id);
  const sheet = () => new Marks(database, new Classes(database)).sheet(assignment.questions[0].id);
  return { sheet, points: () => sheet().answers.map(({ score }) => score.points) };
}

// Before the session's own hook, which deletes the database's folder.
test.afterAll(() => database?.close());

useBrowser('file', async () => {
  mkdirSync(scratch.home);
  database = new Database(join(scratch.home, 'workspace.db'), false);
  await startInBrowser({ env: NO_MODELS });
});

test.beforeEach(() => openFreshTab());

test('a first rubric gets a deduction, Enter takes a group’s ticks, and a letter changes one', async () => {
  const text = `${HAND} The chill flows in.`;
  const { sheet, points } = await review({ answers: [text, text] });
  await button('Make 2 key points from the reference').click();
  await expect(page.getByLabel('Key point 2', { exact: true })).toHaveValue(HAND);
  await button('Add a deduction').click();
  await page.keyboard.type('Cold flows into the hand.');
  await page.getByLabel('Points off for deduction 1').clear();
  await page.keyboard.type('0.5');
  await page.getByLabel('Comment for deduction 1').fill('Only heat flows.');
  await expectAccessible(page);
  await button('Save question').click();

  await expect(answerPanel(page)).toContainText('Suggestion: Partial, 2/4');
  await expect(page.getByRole('region', { name: 'Key points' }).locator('q')).toHaveText(HAND);
  await expectAccessible(page);
  await press('Enter');
  await expect.poll(points).toEqual([2, 2]);
  expect(sheet().answers[0].given).toMatchObject({ kind: 'ticks', origin: 'group' });

  await press('z');
  await expect(answerPanel(page)).toContainText('Suggestion: Partial, 2/4');
  await press('t');
  await expect.poll(points).toEqual([1.5, 1.5]);
  await expect(answerPanel(page)).toContainText('Comment: Only heat flows.');
});

test('the blind sample checks points, and accepting stores ticks but leaves an answer that is too long', async () => {
  const answers = Array.from({ length: 16 }, (_, place) => `${HAND} It takes ${place} seconds.`);
  // There are more of these than the sample holds.
  const tooLong = `${CONDUCTS} ${HAND} `.repeat(30);
  const { sheet } = await review({ rubric: RUBRIC, answers: [...answers, ...Array(11).fill(tooLong)] });
  await press('a');
  await expect(page.getByText('Blind sample: 0 of 10 marked')).toBeVisible();
  await expect(answerPanel(page).getByRole('checkbox', { checked: true })).toHaveCount(0);
  for (let count = 0; count < 10; count++) await press('q', 'Enter');
  await expect(answerPanel(page)).toContainText(/agreed with you on \d of 10/);
  await expect(answerPanel(page)).toContainText(
    /incorrect was the same on 10 of 10\.\s+Key points were the same on \d+ of 20/,
  );
  await button(/^Accept \d+ suggestions/).click();
  await expect(page.getByText(/^Accepted the suggestions/)).toBeVisible();
  await allSaved(page);

  const accepted = sheet().answers.filter(({ given }) => given?.origin === 'accepted');
  expect(accepted.map(({ text }) => text)).not.toContain(tooLong);
  expect(accepted.length).toBeGreaterThan(5);
  for (const { given } of accepted) expect(given).toMatchObject({ ticks: { made: ['conducts'], missing: ['hand'] } });
});

test('a sample ends when the rubric changes, since it checked other ticks', async () => {
  await review({ answers: Array.from({ length: 16 }, (_, place) => `${HAND} It takes ${place} seconds.`) });
  await press('a');
  await expect(page.getByText('Blind sample: 0 of 10 marked')).toBeVisible();
  await press('1', 'e');
  await button('Make 2 key points from the reference').click();
  await button('Save question').click();
  await expect(page.getByText(/^Blind sample/)).toBeHidden();
  await expect(answerPanel(page)).toContainText('Enter takes these ticks');
});
