import { expect, test } from '@playwright/test';
import { SPEED, UNCLEAR } from '../support/speed-question';
import { expectAccessible } from './support/checks';
import { allSaved, answerList, answerPanel, graderOffer } from './support/review';
import { addClass, NO_MODELS, page, press, startInBrowser, useBrowser } from './support/session';
import { button, heading, openRoute } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const scored = (text: string, points: number) => ({ text, points, origin: 'lms' as const });
const rows = () => answerList(page).getByRole('option');
const status = () => page.getByRole('status');

useBrowser('file', async () => {
  const speeds = ['12 m/s', '43.2 km/h', '13 m/s', '13 m/s', '12', UNCLEAR, '12 m/s', ''];
  const questions = [
    { ...SPEED, text: 'How fast is the first cart?', answers: speeds.map(() => scored('12 m/s', 2)) },
    { ...SPEED, answers: speeds },
    {
      ...SPEED,
      text: 'How fast is the third cart?',
      answers: speeds.map((_, place) => (place < 2 ? scored('12.0 m/s', 0) : scored('12 m/s', 2))),
    },
    { ...SPEED, text: 'How fast is the fourth cart?', kind: undefined, answers: speeds },
  ];
  const students = speeds.map((_, place) => ({ name: `Robin Number${place}`, section: place % 2 ? '9B' : '9A' }));
  const [{ id }] = addClass({ students, assignments: [{ questions }] }).assignments;
  await startInBrowser({ env: NO_MODELS });
  await page.removeLocatorHandler(graderOffer(page));
  await openRoute(page, { screen: 'assignment', id });
  await expect(page.getByText('Question 3 has 2 marks that its rule would not give.')).toBeVisible();
  await button(page, 'Start marking').click();
});

test('she overrules one distinct answer, and one key confirms the rest, with no word of a grader', async () => {
  await expect(heading(page, 'Question 2 of 4')).toBeVisible();
  await expect(rows().first()).toContainText(new RegExp(`${UNCLEAR}.*For you to decide`));
  await expect(rows().filter({ hasText: '43.2 km/h' })).toContainText(/is 12 m\/s.*Correct\?\s*2\/2/);
  await expect(page.locator('main')).not.toContainText(/grader/i);
  await expectAccessible(page);

  await press('3');
  await rows()
    .filter({ hasText: /^\s*13 m\/s/ })
    .click();
  await press('s', 'ArrowRight');
  await expect(answerPanel(page)).toContainText('Robin Number2, 9A');
  await press('s', '2');
  await expect(button(page, 'Confirm 5 answers')).toBeVisible();
  await press('a');
  await expect(status()).toHaveText('Confirmed the rulings on 5 answers. Enter goes on.');
  await expect(page.getByRole('list', { name: 'Mean points' }).getByRole('listitem')).toHaveText([
    '9A 1.38',
    '9B 0.50',
  ]);
  await press('z');
  await expect(page.getByText('2 of 7 marked')).toBeVisible();
  await press('y');
  await allSaved(page);
});

test('a wider tolerance outdates a confirmed mark, and the same key brings it up to date', async () => {
  await press('e');
  await page.getByLabel('Tolerance (%)').fill('10');
  await page.getByRole('dialog').getByRole('button', { name: /^Save/ }).click();
  await expect(rows().first()).toContainText(/13 m\/s.*Out of date.*1 marked singly/);
  await expect(button(page, 'Question 2, all marked, 1 to check')).toBeVisible();
  await expect(button(page, 'Update 1 mark')).toBeVisible();
  await press('a');
  await expect(button(page, 'Question 2, all marked')).toBeVisible();
});

test('a score of the LMS that the rule disputes is to check, and she changes it for one section', async () => {
  await press('Enter');
  await expect(rows().first()).toContainText(/12\.0 m\/s.*The rule says correct, 2\/2.*Scored by the LMS/);
  await page.getByLabel('Section').selectOption('9A');
  await expect(page.getByText('4 of 4 marked in 9A')).toBeVisible();
  await expect(answerList(page)).toBeFocused();
  await expectAccessible(page);
  await press('1');
  await expect(status()).toHaveText('Marked 1 answer correct in 9A.');
  await press('h');
  await expect(page.getByRole('dialog')).toContainText('Scored by the LMS: 7 answers');
  await press('Escape');
  await expect(answerList(page)).toBeFocused();
  await press('/');
  await expect(answerPanel(page)).toContainText('The LMS scored this incorrect, 0/2, but the rule says correct');
  await press('Enter');
  await expect(button(page, 'Check 1 mark')).toBeVisible();
});

test('a grader is offered at the first written question, and a rule for one that has no kind', async () => {
  await press('Enter');
  await button(page, 'Not now').click();
  await expect(page.getByText('0 of 3 marked in 9B')).toBeVisible();
  await button(page, 'Mark by rule').click();
  await expect(button(page, 'Confirm 2 answers in 9B')).toBeVisible();
  await button(page, 'Export').click();
  await expect(page.getByText('Question 3 has 1 mark that its rule would not give.')).toBeVisible();
});
