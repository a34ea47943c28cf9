import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type Page, test } from '@playwright/test';
import { extractText } from 'unpdf';
import { SCIENCE } from '../features/exports/mark-books';
import { available } from '../support/requirements';
import { seedClass } from '../support/seed-class';
import { collectErrors, expectAccessible } from './support/checks';
import { type Desktop, openDesktop, saveAs } from './support/desktop';
import { Scratch } from './support/files';
import { electronPath, hasDisplay, ROOT } from './support/programs';
import { button, heading, openRoute, settled, stat } from './support/steps';

test.skip(
  !available(electronPath, "Electron's binary (run npx install-electron)") || !available(hasDisplay, 'a display'),
);
test.describe.configure({ mode: 'serial' });

const GRADEBOOK = join(ROOT, 'test/fixtures/answers/canvas-gradebook.csv');

let scratch: Scratch;
let desktop: Desktop;
let page: Page;
let errors: string[];
let record: ReturnType<typeof seedClass>;

test.beforeAll(async () => {
  scratch = new Scratch();
  mkdirSync(scratch.home);
  // A misspelt name and no identifier make one match doubtful.
  record = seedClass(scratch.home, { ...SCIENCE, students: SCIENCE.students.with(1, { name: 'Josef Muñoz' }) });
  desktop = await openDesktop(scratch.home);
  page = desktop.page;
  errors = collectErrors(page);
  await expect(heading(page, /./)).toBeVisible();
});

test.afterEach(() => expect(errors.splice(0)).toEqual([]));

test.afterAll(async () => {
  await desktop?.app.close();
  scratch.remove();
});

test('a gradebook is previewed, a doubtful student is asked about, and only the marks change', async () => {
  await openRoute(page, { screen: 'export', assignmentId: record.assignments[0].id });
  await expect(stat(page, 'Students with a total')).toHaveText('3');
  await page
    .getByRole('region', { name: 'Back into Canvas or Moodle' })
    .locator('input[type=file]')
    .setInputFiles(GRADEBOOK);
  await expect(page.getByText('2 marks will be filled in.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Who is José Muñoz' }).selectOption({ label: 'Josef Muñoz' });
  await page.getByRole('combobox', { name: 'Column to fill' }).selectOption({ label: 'Density lab (40117)' });
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
  await expect(button(page, 'Save for Canvas')).toHaveCount(0);
  await page.getByRole('radio', { name: 'Scale them to 10' }).check();
  await expect(page.getByRole('row', { name: /Søren/ })).toContainText('7.00 → 10.00');
  await settled(page);
  expect(await saveAs(desktop, 'Save for Canvas', scratch.path('out.csv'))).toBe('canvas-gradebook marked.csv');
  expect(readFileSync(scratch.path('out.csv'), 'utf8')).toBe(
    readFileSync(GRADEBOOK, 'utf8')
      .replace('9B,7.00', '9B,10.00')
      .replace('9B,9.00', '9B,2.00')
      .replace('9B,8.00', '9B,1.00'),
  );
});

test('feedback sheets print on a page each', async () => {
  await saveAs(desktop, 'Feedback sheets', scratch.path('sheets.html'));
  const pdf = await desktop.app.evaluate(
    async ({ BrowserWindow }, url) => {
      const window = new BrowserWindow({ show: false });
      await window.loadURL(url);
      return [...(await window.webContents.printToPDF({ pageSize: 'A4' }).finally(() => window.destroy()))];
    },
    pathToFileURL(scratch.path('sheets.html')).href,
  );
  const { text: pages } = await extractText(new Uint8Array(pdf));
  expect(pages).toHaveLength(5);
  expect(pages[3]).toContain('<b>speed</b>');
});
