import { expect, test } from '@playwright/test';
import { SCIENCE } from '../features/exports/mark-books';
import { expectAccessible } from './support/checks';
import { savedText } from './support/downloads';
import { fixture } from './support/files';
import { answerPanel, openReview } from './support/review';
import { addClass, NO_MODELS, page, press, startInBrowser, useBrowser } from './support/session';
import { button, chooseGradebook, openRoute, stat } from './support/steps';

useBrowser('test', () => startInBrowser({ env: NO_MODELS }));

const checkbox = (name: string) => page.getByRole('checkbox', { name: new RegExp(`^${name}`) });
const card = (name: string) => page.getByRole('region', { name, exact: true });
const totalOf = (name: string) => page.getByRole('grid').getByRole('row', { name }).getByRole('gridcell').first();

test('policies are set on the assignment, and reach the gradebook', async () => {
  const [{ id }] = addClass(SCIENCE).assignments;
  await openRoute(page, { screen: 'assignment', id });
  await page.getByRole('main').getByRole('button', { name: 'Results' }).click();
  await expect(totalOf('José Muñoz')).toHaveText('1');
  await page.goBack();

  await button(page, 'Edit question 1').click();
  await checkbox('Right or wrong').check();
  await expect(page.getByText('2 answers will earn a smaller share')).toBeVisible();
  await page.reload();
  await expect(checkbox('Right or wrong')).toBeChecked();
  await button(page, 'Save question').click();
  await expect(card('Question 1').getByText('Right or wrong', { exact: true })).toBeVisible();

  await button(page, 'Edit question 2').click();
  await checkbox('Voided').check();
  await page.getByRole('radio', { name: /^Give its points to everyone/ }).check();
  await expectAccessible(page);
  await button(page, 'Save question').click();
  await expect(stat(page, 'Not yet marked')).toHaveText('0');

  await page.getByRole('button', { name: 'excuse or adjust' }).click();
  await expect(totalOf('José Muñoz')).toHaveText('3');
  await button(page, 'Excuse or adjust Søren Kjær').click();
  await page.getByRole('spinbutton', { name: 'Adjustment to the total' }).fill('1.5');
  await expect(page.getByText('Their total will be 6.5 of 5, in place of 5.')).toBeVisible();
  await press('Enter');
  await expect(page.getByRole('textbox', { name: 'Reason' })).toBeFocused();
  await page.keyboard.type('Found a misprint');
  await expectAccessible(page);
  await press('Enter');
  await expect(totalOf('Søren Kjær')).toHaveText('6.5');
  await button(page, 'Excuse or adjust Thảo Nguyễn').click();
  await checkbox('Excused from this assignment').check();
  await button(page, 'Save').click();
  await expect(totalOf('Thảo Nguyễn')).toContainText('Excused');
  await expect(button(page, 'Excuse or adjust Thảo Nguyễn')).toBeFocused();

  await button(page, 'Export').click();
  await expect(stat(page, 'Excused')).toHaveText('1');
  await chooseGradebook(page, fixture('answers/canvas-gradebook.csv'));
  await expect(page.getByText('5 marks will be filled in')).toBeVisible();
  await expectAccessible(page);
  expect(await savedText('Save for Canvas')).toMatch(/skjaer,Science 9B,7.00,6.50,/);
  await expect(page.getByRole('row', { name: /Thảo Nguyễn.*EX/ })).toBeVisible();

  await card('Policies').getByRole('button', { name: 'Excuse or adjust Thảo Nguyễn' }).click();
  await checkbox('Excused from this assignment').uncheck();
  await button(page, 'Save').click();
  await expect(page.getByText('4 marks will be filled in')).toBeVisible();

  await chooseGradebook(page, fixture('answers/moodle-worksheet-q1.csv'));
  await page.getByRole('combobox', { name: 'Points to send' }).selectOption({ label: 'The total' });
  await page.getByRole('radio', { name: /^Scale them to 2/ }).check();
  await expect(page.getByText('Capped from 2.6')).toBeVisible();
});

test('2 gives no mark on a right-or-wrong question, and a voided one waits for none', async () => {
  const answers = ['Metal conducts heat', 'It is shiny'];
  const question = {
    text: 'Why does metal feel cold?',
    references: ['Metal conducts heat away from the hand.'],
    answers,
  };
  const [{ id }] = addClass({
    students: SCIENCE.students.slice(0, 2),
    assignments: [
      {
        questions: [
          { ...question, rightOrWrong: true },
          { ...question, voided: 'dropped' },
        ],
      },
    ],
  }).assignments;
  await openReview(page, id);
  await expect(answerPanel(page)).not.toContainText('partial');
  await press('2');
  await expect(page.getByText('This question is right or wrong')).toBeVisible();
  await expect(button(page, 'Question 1, 2 to mark')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Question 2, voided').click();
  await expect(page.getByText('Voided', { exact: true })).toBeVisible();
});
