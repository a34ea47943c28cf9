import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Browser, chromium, expect, type Page, test } from '@playwright/test';
import { available } from '../support/requirements';
import { collectErrors, expectAccessible, WINDOW } from './support/checks';
import { Scratch } from './support/files';
import { chromiumPath, ROOT } from './support/programs';
import { type Server, startServe } from './support/server';
import { button, download, dropFiles, heading, openRoute, settled, stat } from './support/steps';

test.skip(!available(chromiumPath, 'Chromium (run npx playwright install chromium)'));

const fixture = (name: string) => join(ROOT, 'test/fixtures', name);

let scratch: Scratch;
let server: Server;
let browser: Browser;
let page: Page;
let errors: string[];

test.beforeEach(async () => {
  scratch = new Scratch();
  server = await startServe(scratch.home, { TRACEMARK_MODELS: '' });
  browser = await chromium.launch({ executablePath: chromiumPath });
  page = await (await browser.newContext({ viewport: WINDOW })).newPage();
  page.setDefaultTimeout(60_000);
  errors = collectErrors(page);
  await page.goto(server.url);
  await expect(button(page, 'Import answers')).toBeVisible();
});

test.afterEach(async () => {
  await browser?.close();
  await server?.stop();
  scratch.remove();
  expect(errors).toEqual([]);
});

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

const choose = (path: string) =>
  page.getByRole('region', { name: 'Back into Canvas or Moodle' }).locator('input[type=file]').setInputFiles(path);

test('the points of a left-out essay are asked for, and then complete the total', async () => {
  await dropFiles(page, fixture('quiz/mixed-canvas-quiz.csv'));
  const place = (position: number) => page.getByRole('combobox', { name: `Question ${position} of the files` });
  await place(1).selectOption('left-out');
  await expect(page.getByText('stay in the totals of 1 student')).toBeVisible();
  await place(1).selectOption('new');
  await place(2).selectOption('left-out');
  await expect(page.getByText('you are asked for the points of 1 student')).toBeVisible();
  await markAndExport(1);

  await choose(fixture('quiz/mixed-canvas-gradebook.csv'));
  const row = page.getByRole('row', { name: /Kim Lee/ });
  await expect(row).toContainText('Some points unknown');
  await expect(button(page, 'Save for Canvas')).toBeDisabled();
  await expectAccessible(page);
  await page.getByRole('spinbutton', { name: 'Kim Lee' }).fill('0.5');
  await page.keyboard.press('Tab');
  await expect(row).toContainText('4.00 → 4.50');
  await expect(stat(page, 'Students with a total')).toHaveText('1');
  expect(readFileSync(await download(page, 'Save for Canvas'), 'utf8')).toContain('klee,9D,4.50');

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
  await choose(worksheet);
  await expect(page.getByText('2 marks will be filled in')).toBeVisible();
  await expect(page.getByText('Allow updating records that have been modified more recently')).toBeVisible();
});
