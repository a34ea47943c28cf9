import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@playwright/test';
import { extractText } from 'unpdf';
import { SCIENCE } from '../features/exports/mark-books';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { fixture } from './support/files';
import { addClass, app, page, startDesktop, useDesktop } from './support/session';
import { button, chooseGradebook, openRoute, settled, stat } from './support/steps';

test.describe.configure({ mode: 'serial' });

const GRADEBOOK = fixture('answers/canvas-gradebook.csv');

let record: ReturnType<typeof addClass>;

useDesktop('file', async () => {
  // A misspelt name and no identifier make one match doubtful.
  record = addClass({ ...SCIENCE, students: SCIENCE.students.with(1, { name: 'Josef Muñoz' }) });
  await startDesktop();
});

test('a gradebook is previewed, a doubtful student is asked about, and only the marks change', async () => {
  await openRoute(page, { screen: 'export', assignmentId: record.assignments[0].id });
  await expect(stat(page, 'Students with a total')).toHaveText('3');
  await chooseGradebook(page, GRADEBOOK);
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
  const saved = await save('Save for Canvas');
  expect(basename(saved)).toBe('canvas-gradebook marked.csv');
  expect(readFileSync(saved, 'utf8')).toBe(
    readFileSync(GRADEBOOK, 'utf8')
      .replace('9B,7.00', '9B,10.00')
      .replace('9B,9.00', '9B,2.00')
      .replace('9B,8.00', '9B,1.00'),
  );
});

test('feedback sheets print on a page each', async () => {
  const sheets = await save('Feedback sheets');
  const pdf = await app!.evaluate(async ({ BrowserWindow }, url) => {
    const window = new BrowserWindow({ show: false });
    await window.loadURL(url);
    return [...(await window.webContents.printToPDF({ pageSize: 'A4' }).finally(() => window.destroy()))];
  }, pathToFileURL(sheets).href);
  const { text: pages } = await extractText(new Uint8Array(pdf));
  expect(pages).toHaveLength(5);
  expect(pages[3]).toContain('<b>speed</b>');
});
