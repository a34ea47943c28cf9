// Makes the pictures in docs/images, and the icon's PNG. Run it with: npm run screenshots
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { BOOK } from '../test/e2e/support/course';
import { Scratch } from '../test/e2e/support/files';
import { chromiumPath, ROOT } from '../test/e2e/support/programs';
import { declineGraderOffer } from '../test/e2e/support/review';
import { startServe } from '../test/e2e/support/server';
import { button, goTo, settled, startTraining, stat, timelineInWords } from '../test/e2e/support/steps';

const ICON_SIZE = 512;
const EPOCH_SHOWN = /^[4-9]$/;

async function shoot(page: Page, name: string): Promise<void> {
  await settled(page);
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(ROOT, 'docs/images', `${name}.png`) });
}

async function shootScreens(page: Page): Promise<void> {
  await goTo(page, 'Training');
  await button(page, 'Add the sample log').click();
  await page.emulateMedia({ colorScheme: 'dark' });
  await startTraining(page, {});
  await stat(page, 'Epoch').filter({ hasText: EPOCH_SHOWN }).waitFor();
  await shoot(page, 'training');

  await page.emulateMedia({ colorScheme: 'light' });
  await stat(page, 'Test AUC').waitFor();
  await shoot(page, 'results');

  await button(page, 'See mastery').click();
  const unseen = page.getByRole('table', { name: 'Heat map' }).getByRole('button', { name: 'Unseen' }).first();
  await unseen.waitFor();
  await shoot(page, 'heat-map');

  await unseen.click();
  await timelineInWords(page).first().waitFor();
  await shoot(page, 'timeline');
}

async function shootStudy(page: Page): Promise<void> {
  await goTo(page, 'Studies');
  await page.getByRole('button', { name: 'BiDKT, Table 5' }).click();
  await page.getByRole('textbox', { name: 'Name of the study' }).fill('Which model suits this class?');
  for (const model of ['SAKT', 'BiDKT']) await button(page, `Remove ${model}`).click();
  await button(page, 'Start the study').click();
  await page.getByText(/runs finished/).waitFor();
  await page.getByText(/runs finished/).waitFor({ state: 'hidden' });
  await page.setViewportSize({ width: 1280, height: 940 });
  await shoot(page, 'study');
}

async function shootGrading(page: Page, scratch: Scratch): Promise<void> {
  await goTo(page, 'Graders');
  await button(page, 'Fill in an example').click();
  await page.getByRole('group', { name: 'Your mark for answer 2' }).getByRole('button').first().click();
  await page.getByText('Suggested by').waitFor();
  await page.getByText('Recommended').waitFor();
  await shoot(page, 'graders');

  await goTo(page, 'Textbooks');
  await page.locator('input[type=file]').setInputFiles(scratch.write('book.md', BOOK));
  await button(page, 'Heat and circuits').click();
  await page.getByRole('checkbox', { name: 'Include Exercises' }).uncheck();
  await page.getByText('2 excluded').waitFor();
  await shoot(page, 'textbook');
}

async function shootClass(page: Page): Promise<void> {
  await button(page, 'Mark a sample class').click();
  await button(page, 'Mark Quiz 4').click();
  await page.getByText('Suggested by').waitFor();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.getByRole('region', { name: 'Reading in the background' }).waitFor({ state: 'hidden' });
  await page.getByText('covered', { exact: true }).waitFor();
  await page.getByRole('region', { name: 'Similar answers' }).waitFor();
  await shoot(page, 'review');
  await page.getByRole('button', { name: /^Question 7/ }).click();
  await page.getByText('18 km/h').first().click();
  await shoot(page, 'closed-question');

  await goTo(page, 'Classes');
  await button(page, 'Sample science class').click();
  await button(page, 'Results of Quiz 3').click();
  await page.getByRole('grid').waitFor();
  await shoot(page, 'class-results');

  await goTo(page, 'Mastery');
  await page.getByRole('table', { name: 'Heat map' }).waitFor();
  await shoot(page, 'class-mastery');
}

async function shootDevices(page: Page): Promise<void> {
  await goTo(page, 'Devices');
  await page.getByRole('table', { name: 'Devices' }).waitFor();
  await shoot(page, 'devices');
}

async function shootBackups(page: Page): Promise<void> {
  await goTo(page, 'Backups');
  await button(page, 'Back up now').click();
  await page.getByRole('table', { name: 'Backups' }).getByRole('button', { name: 'Restore' }).first().waitFor();
  await shoot(page, 'backups');
}

async function shootIcon(page: Page): Promise<void> {
  await page.setViewportSize({ width: ICON_SIZE, height: ICON_SIZE });
  await page.setContent(`<body style="margin: 0">${readFileSync(join(ROOT, 'resources/icon.svg'), 'utf8')}</body>`);
  await page.screenshot({ path: join(ROOT, 'resources/icon.png'), omitBackground: true });
}

const scratch = new Scratch();
const browser = await chromium.launch({ executablePath: chromiumPath, args: ['--disable-lcd-text'] });
const server = await startServe(scratch.home);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, locale: 'en-GB' });
  page.setDefaultTimeout(600_000);
  await declineGraderOffer(page);
  await page.goto(server.url);
  await shootClass(page);
  await shootGrading(page, scratch);
  await shootDevices(page);
  await shootBackups(page);
  await shootScreens(page);
  await shootStudy(page);
  await shootIcon(await browser.newPage());
} finally {
  await browser.close();
  await server.stop();
  scratch.remove();
}
