import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { allSaved, answerList, answerPanel, openReview } from './support/review';
import { addClass, NO_MODELS, page, press, startInBrowser, useBrowser } from './support/session';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const NAMES = ['Zoë Müller', 'Ana Silva', 'Bao Tran', 'Kofi Abara', 'Noor Haddad', 'Émile Dubois', 'Mei Wang'];
const WRITTEN = ['Sunlight', 'Sunlight', 'Sunlight', 'Daylight', 'Daylight', 'Good soil', 'Soil and 12 worms'];
const CLOSED = ['B', 'B', 'A', 'A', 'A', 'A', 'C'];

let assignmentId: string;
let lastAnswerId: number;

const rows = () => answerList(page).getByRole('option');
const row = (text: string | RegExp) => rows().filter({ hasText: text });
const button = (name: string) => page.getByRole('button', { name, exact: true });
const status = () => page.getByRole('status');

useBrowser('file', async () => {
  const [assignment] = addClass({
    students: NAMES.map((name) => ({ name })),
    assignments: [
      {
        questions: [
          { text: 'What do plants need?', references: ['Sunlight and water'], points: 2, answers: WRITTEN },
          { text: 'Which gas?', references: ['A'], kind: { name: 'choice' }, answers: CLOSED },
        ],
      },
    ],
  }).assignments;
  assignmentId = assignment.id;
  lastAnswerId = assignment.answers.at(-1)!.id;
  await startInBrowser({ env: NO_MODELS });
  await openReview(page, assignmentId);
});

test('typing a search marks nothing, and a key then marks only the student who was found', async () => {
  await press('Control+f');
  await page.keyboard.type('and 12');
  await expect(rows()).toHaveText([/12 worms/]);
  await press('Control+a');
  await page.keyboard.type('zoe mul');
  await expect(page.getByText('1 of 7 answers matches')).toBeVisible();
  await expect(page.getByText('0 of 7 marked')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('Müller');
  await press('Enter', '3', 'Escape');
  await expect(page.getByText('1 of 7 marked')).toBeVisible();
  await expect(row('Group of 3')).toBeVisible();
});

test('what a filter lists is selected and marked at once, and one undo takes it back', async () => {
  await button('Filters').click();
  await page.getByLabel('Mark', { exact: true }).selectOption('Not marked');
  await expect(page.getByText('6 of 7 answers match')).toBeVisible();
  await page.getByLabel('Select all listed answers').click();
  await expect(answerPanel(page)).toContainText('would change: 6 for Correct');
  await expectAccessible(page);
  await button('Filters').click();
  await press('1');
  await expect(status()).toHaveText('Changed 6 of the 6 selected answers.');
  await press('z');
  await expect(page.getByText('1 of 7 marked')).toBeVisible();
  await button('Show all').click();
});

test('groups that are picked with the mouse merge, fold, and are still one after a reload', async () => {
  await row('Group of 3').locator('[data-control=select]').click();
  await row('Group of 2').click({ modifiers: ['ControlOrMeta'] });
  await press('+');
  await expect(status()).toContainText('Merged 5 answers');
  await allSaved(page);
  await openReview(page, assignmentId);
  await press('Shift+ArrowLeft');
  await expect(rows()).toHaveCount(3);
  await expect(row('Group of 5')).toContainText('2 wordings');
  await rows().first().click();
  await rows()
    .last()
    .click({ modifiers: ['Shift'] });
  await expect(answerPanel(page)).toContainText('7 answers selected');
  await press('Space', 'Escape');
  await expect(answerList(page).getByRole('option', { checked: true })).toHaveCount(0);
});

test('a flagged answer is not confirmed, and the assignment’s page leads back to it', async () => {
  await page.evaluate((route) => history.replaceState(route, ''), {
    screen: 'review',
    assignmentId,
    answerId: lastAnswerId,
  });
  await page.reload();
  await expect(page.getByRole('list', { name: 'What was written' })).toHaveText('C');
  await press('.');
  await expect(button('Confirm 6 answers')).toBeVisible();
  await press('a');
  await expect(button('Question 2, 1 to mark, 1 flagged')).toBeVisible();
  await expect(answerPanel(page)).toContainText('Only 1 flagged answer still to mark');
  await allSaved(page);
  await page.getByText('Year 9: Quiz 1').click();
  await button('Question 2: 1 answer').click();
  await expect(rows()).toHaveText([/C.*Flagged/]);
});

test('a search that is typed in the blind sample marks none of its answers', async () => {
  const answers = Array.from({ length: 30 }, (_, place) => `Sunlight for ${place} hours`);
  const [{ id }] = addClass({
    students: answers.map((_, place) => ({ name: `Robin ${place}` })),
    assignments: [{ questions: [{ text: 'What do plants need?', references: ['Sunlight and water'], answers }] }],
  }).assignments;
  await openReview(page, id);
  await press('a');
  await expect(page.getByRole('searchbox')).toBeHidden();
  await press('Control+f');
  await page.keyboard.type('for 21');
  await expect(rows()).toHaveText([/for 21 hours/]);
  await expect(page.getByText('0 of 30 marked')).toBeVisible();
});
