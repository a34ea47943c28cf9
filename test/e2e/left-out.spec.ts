import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { savedText } from './support/downloads';
import { fixture } from './support/files';
import { NO_MODELS, page, startInBrowser, useBrowser } from './support/session';
import { button, chooseGradebook, dropFiles, heading, openRoute, settled, stat } from './support/steps';

useBrowser('test', () => startInBrowser({ env: NO_MODELS }));

/** Imports what is previewed, marks its answers correct, and opens the export. */
async function markAndExport(answers: number) {
  await settled(page);
  await button(page, 'Import').click();
  await button(page, 'Start marking').click();
  const { assignmentId } = await page.evaluate(() => history.state);
  for (let marked = 1; marked <= answers; marked++) {
    await settled(page);
    await page
      .getByRole('button', { name: /^Correct/ })
      .first()
      .click();
  }
  await settled(page);
  await openRoute(page, { screen: 'export', assignmentId });
  await expect(heading(page, 'Export marks')).toBeVisible();
}

test('the points of a left-out essay are asked for, and then complete the total', async () => {
  await dropFiles(page, fixture('quiz/mixed-canvas-quiz.csv'));
  const place = (position: number) => page.getByRole('combobox', { name: `Question ${position} of the files` });
  await place(1).selectOption('left-out');
  await expect(page.getByText('stay in the totals of 1 student')).toBeVisible();
  await place(1).selectOption('new');
  await place(2).selectOption('left-out');
  await expect(page.getByText('you are asked for the points of 1 student')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Keep 1 score from the LMS' }).uncheck();
  await page.getByRole('combobox', { name: 'Kind of question 1' }).selectOption('Written answer');
  await markAndExport(1);

  await chooseGradebook(page, fixture('quiz/mixed-canvas-gradebook.csv'));
  const row = page.getByRole('row', { name: /Kim Lee/ });
  await expect(row).toContainText('Some points unknown');
  await expect(button(page, 'Save for Canvas')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('spinbutton', { name: 'Kim Lee' }).fill('0.5');
  await page.keyboard.press('Tab');
  await expect(row).toContainText('4.00 → 4.50');
  await expect(stat(page, 'Students with a total')).toHaveText('1');
  expect(await savedText('Save for Canvas')).toContain('klee,9D,4.50');

  await page.getByRole('spinbutton', { name: 'The question is worth' }).fill('2.5');
  await page.keyboard.press('Tab');
  await expect(page.getByText('Worth 2.5 points')).toBeVisible();

  await page.getByRole('checkbox', { name: 'Counts towards the total' }).uncheck();
  await expect(page.getByText('Your marks are out of 4, but Canvas expects them out of 5')).toBeVisible();
  await expect(button(page, 'Save for Canvas')).toHaveCount(0);

  await expect(button(page, 'Totals for Moodle')).toBeDisabled();
  await page.getByRole('spinbutton', { name: 'Maximum grade in Moodle' }).fill('10');
  await expect(button(page, 'Totals for Moodle')).toBeDisabled();
  await page.getByRole('radio', { name: 'Scale them to 10' }).check();
  await expect(button(page, 'Totals for Moodle')).toBeEnabled();
  await expectAccessible(page);
});

test('a translated worksheet is saved with word of the box to tick', async () => {
  const worksheet = fixture('reading/moodle-worksheet-it.csv');
  await dropFiles(page, worksheet);
  await expect(stat(page, 'Absent')).toHaveText('1');
  await markAndExport(2);
  await chooseGradebook(page, worksheet);
  await expect(page.getByText('2 marks will be filled in')).toBeVisible();
  await expect(page.getByText('Allow updating records that have been modified more recently')).toBeVisible();
});
