// Deleting a student after a teacher's day of importing, typing and marking, in both shells.
import { writeFileSync } from 'node:fs';
import { chromium, expect, type Page, test } from '@playwright/test';
import { filesHolding } from '../support/files-holding';
import { available } from '../support/requirements';
import { collectErrors, expectAccessible, WINDOW } from './support/checks';
import { openDesktop } from './support/desktop';
import { Scratch } from './support/files';
import { chromiumPath, electronPath, hasDisplay } from './support/programs';
import { startServe } from './support/server';
import { button, dropFiles, goTo, heading } from './support/steps';

interface Shell {
  page: Page;
  close(): Promise<void>;
}

const QUIZ = `Name,Email,Why does ice float?,What is the unit of force?
Zelda Newton,zn77@example.edu,The magpie says that it is less dense,newton
Will Baker,wb@example.edu,I copied from zelda,It is the newton
Ada Okafor,ao@example.edu,By Newton’s third law it is pushed up,Newton
`;
const HERS = ['Zelda', 'zelda', 'zn77', 'magpie'];

async function inDesktop(home: string): Promise<Shell> {
  const { app, page } = await openDesktop(home);
  return { page, close: () => app.close() };
}

async function inBrowser(home: string): Promise<Shell> {
  const server = await startServe(home);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const page = await (await browser.newContext({ viewport: WINDOW })).newPage();
  await page.goto(server.url);
  return { page, close: () => browser.close().then(server.stop) };
}

const SHELLS = [
  { name: 'the desktop app', open: inDesktop, needs: electronPath && hasDisplay, what: 'Electron and a display' },
  { name: 'serve', open: inBrowser, needs: chromiumPath, what: 'Chromium (run npx playwright install chromium)' },
];

for (const { name, open, needs, what } of SHELLS) {
  test(`${name} keeps nothing of her, even of what was typed and not saved`, async () => {
    test.skip(!available(needs, what));
    const scratch = new Scratch();
    writeFileSync(scratch.path('Forces.csv'), QUIZ);
    let { page, close } = await open(scratch.home);
    const reference = () => page.getByLabel('Reference 1', { exact: true });
    const openClass = async () => {
      await goTo(page, 'Classes');
      await page.getByRole('main').getByRole('button', { name: 'Year 9' }).click();
    };
    try {
      await expect(heading(page, /./)).toBeVisible();
      await dropFiles(page, scratch.path('Forces.csv'));
      await page.getByRole('textbox', { name: /class/i }).fill('Year 9');
      await page.getByRole('button', { name: /^Import/ }).click();
      await openClass();
      await button(page, 'Forces').click();
      await button(page, 'Edit question 1').click();
      await reference().fill('As Zelda says, it is less dense.');
      await page.reload();
      await expect(reference()).toHaveValue('As Zelda says, it is less dense.');
      // Closing makes the window write out all that it stores.
      await close();
      ({ page, close } = await open(scratch.home));
      const errors = collectErrors(page);

      await openClass();
      await button(page, 'Privacy').click();
      await page.getByRole('combobox', { name: 'Who to delete' }).selectOption({ label: 'Zelda Newton' });
      await expect(page.getByRole('checkbox', { name: /I copied from/ })).toBeChecked();
      await expectAccessible(page);
      await button(page, 'Delete for good…').click();
      await button(page, 'Delete for good').click();
      await expect(page.getByText('The student has been deleted for good.')).toBeVisible();
      expect(filesHolding([scratch.home], HERS)).toEqual([]);
      expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/zelda/i);

      await openClass();
      await button(page, 'Forces').click();
      await expect(reference()).toHaveValue('As [name] says, it is less dense.');
      await button(page, 'Cancel').click();
      await button(page, 'Mark question 1').click();
      await expect(page.getByText('By Newton’s third law it is pushed up').first()).toBeVisible();
      expect(errors).toEqual([]);
    } finally {
      await close();
      scratch.remove();
    }
  });
}
