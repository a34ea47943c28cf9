import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { fixture } from './support/files';
import { NO_MODELS, page, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, settled, stat, textbox } from './support/steps';

useBrowser('test', () => startInBrowser({ env: NO_MODELS }));

test('kinds and scores are chosen in the preview, and a kind follows the reference in the form', async () => {
  await dropFiles(page, fixture('quiz/energy-quiz-9A-9B.csv'));
  const kindOf = (number: number) => page.getByRole('combobox', { name: `Kind of question ${number}` });
  const scores = page.getByRole('checkbox', { name: /scores from the LMS/ });
  await expect(kindOf(1)).toHaveValue('choice');
  await expect(scores).toHaveCount(2);
  await expect(stat(page, 'Scored by the LMS')).toHaveText('112');
  await scores.last().uncheck();
  await expect(stat(page, 'Scored by the LMS')).toHaveText('56');
  await kindOf(7).selectOption('Term');
  await expectAccessible(page);
  await button(page, 'Import').click();

  const card = (number: number) => page.getByRole('region', { name: `Question ${number}`, exact: true });
  await expect(card(1)).toContainText('56 marked');
  await expect(card(2)).toContainText('56 not yet marked');
  await expect(card(7)).toContainText(/Kind\s*Term/);

  const kind = page.getByRole('combobox', { name: 'Kind', exact: true }).locator('option:checked');
  const tolerance = page.getByRole('spinbutton', { name: /^Tolerance/ });
  await button(page, 'Edit question 3').click();
  await textbox(page, 'Reference 1').fill('It is the distance that the cart travels, divided by the time it takes.');
  await expect(kind).toHaveText('Written answer');
  await textbox(page, 'Reference 1').fill('12 m/s');
  await expect(kind).toHaveText('Number');
  await tolerance.fill('200');
  await button(page, 'Save question').click();
  await expect(page.getByText('The question was not saved')).toBeVisible();
  await tolerance.fill('2');
  await expectAccessible(page);

  await page.reload();
  await settled(page);
  await expect(tolerance).toHaveValue('2');
  await button(page, 'Save question').click();
  await expect(card(3)).toContainText(/Number · Tolerance.*: 2/);
});
