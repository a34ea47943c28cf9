import { expect, test } from '@playwright/test';
import Papa from 'papaparse';
import { expectAccessible } from './support/checks';
import { savedZipEntry } from './support/downloads';
import { classLog } from './support/files';
import { page, scratch, useBrowser } from './support/session';
import { button, goTo, pickFiles, storeAs, textbox } from './support/steps';

useBrowser('test');

test('predictions of the saved folds become a row, in a new study and in one that has run', async () => {
  await pickFiles(page, scratch.write('year-7.csv', classLog(['Counting', 'Adding', 'Fractions'])));
  await storeAs(page, 'Year 7');
  await goTo(page, 'Studies');
  await button(page, 'Tracing study').click();
  await page.getByRole('combobox', { name: 'Model of row 1' }).selectOption('bkt');
  await textbox(page, 'Folds to run').fill('1');
  const fold = await savedZipEntry('Save the folds', 'year-7-fold-1.csv');
  const rows = Papa.parse<Record<string, string>>(fold, { header: true, skipEmptyLines: true }).data;
  const fileOf = (name: string, scale: number) =>
    scratch.write(name, Papa.unparse(rows.map((row) => ({ id: row.id, predicted: scale / +row.skill_set_number }))));

  await button(page, 'Add an outside row').click();
  const files = page.getByRole('group', { name: 'Outside row 1' }).locator('input[type=file]');
  await files.setInputFiles(fileOf('logits.csv', 4));
  await expect(page.getByRole('alert')).toContainText(/Line \d+ of logits.csv predicts 4.*sigmoid/);
  await button(page, 'Remove logits.csv').click();
  await files.setInputFiles(fileOf('mine-seed-3.csv', 0.9));
  await expect(page.getByRole('spinbutton', { name: 'Seed of mine-seed-3.csv' })).toHaveValue('3');
  await expect(page.getByText('2 runs', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start the study').click();
  const results = page.getByRole('table', { name: 'Results' });
  await expect(results.getByRole('row', { name: /My model \(outside\) 0\.\d{4}/ })).toBeVisible();
  await expect(page.getByText(/of 2 runs finished/)).toBeHidden();

  await button(page, 'Add an outside row').click();
  const dialog = page.getByRole('dialog');
  await dialog.locator('input[type=file]').setInputFiles(fileOf('logits.csv', 4));
  await button(page, 'Check and add the row').click();
  await expect(dialog.getByRole('alert')).toContainText('sigmoid');
  await expectAccessible(page);
  await button(page, 'Remove logits.csv').click();
  await dialog.locator('input[type=file]').setInputFiles(fileOf('second.csv', 0.5));
  await button(page, 'Check and add the row').click();
  await expect(results.getByRole('row', { name: /My model \(2\) \(outside\) 0\.\d{4}/ })).toBeVisible();

  await page.getByRole('combobox', { name: 'Row', exact: true }).selectOption('My model (outside)');
  await button(page, 'Break down').click();
  const slices = page.getByRole('table', { name: 'Scores by slice' });
  await expect(slices).toBeVisible();
  await button(page, 'Add an outside row').click();
  await textbox(page, 'Name of the row').fill('My model');
  await dialog.locator('input[type=file]').setInputFiles(fileOf('better.csv', 0.7));
  await button(page, 'Check and replace the row').click();
  await expect(slices).toBeHidden();
  await button(page, 'Remove My model').click();
  await button(page, 'Remove the row').click();
  await expect(results.getByRole('row')).toHaveCount(3);
});
