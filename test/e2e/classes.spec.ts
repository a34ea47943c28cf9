import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { BOOK } from './support/course';
import { fixture } from './support/files';
import { NO_MODELS, page, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, goTo, heading, settled, stat, textbox } from './support/steps';

// Each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const CANVAS = fixture('answers/canvas-classic-student-analysis.csv');

const select = (name: string) => page.getByRole('combobox', { name });

useBrowser('file', () => startInBrowser({ env: NO_MODELS }));

test('a Canvas file that is dropped on Home is one Enter from its assignment', async () => {
  await expect(button(page, 'Import answers')).toBeVisible();
  await dropFiles(page, scratch.write('Heat Quiz Student Analysis Report.csv', readFileSync(CANVAS, 'utf8')));
  await expect(textbox(page, 'Name of the new class')).toBeFocused();
  await expect(stat(page, 'Answered')).toHaveText('20');
  await page.keyboard.type('Science 9B');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Heat')).toBeVisible();
  await expect(button(page, 'Start marking')).toBeEnabled();
});

test('a question gets a reference, a skill and a rubric', async () => {
  await button(page, 'Edit question 1').click();
  await textbox(page, 'Reference 1').fill('Metal conducts heat <b>faster</b>.');
  await textbox(page, 'Skills').fill('Conduction');
  await page.keyboard.press('Enter');
  for (const keyPoint of ['Metal conducts', 'Same temperature']) {
    await button(page, 'Add a key point').click();
    await page.keyboard.type(keyPoint);
  }
  await expect(select('Key for key point 2')).toHaveValue('w');
  await expectAccessible(page);
  await button(page, 'Save question').click();
  await expect(page.getByRole('region', { name: 'Question 1' })).toContainText(/<b>faster<\/b>.*Conduction.*W Same/);
  await button(page, 'Edit question 2').click();
  await button(page, 'Add the skill Conduction').click();
  // Leaving the screen saves what was typed.
  await button(page, 'Science 9B').click();
  await button(page, 'Heat').click();
  await expect(page.getByRole('region', { name: 'Question 2' }).getByRole('definition').last()).toHaveText(
    'Conduction',
  );
});

test('a newer export adds late work, shows a changed answer and asks about a student', async () => {
  const late =
    '\nŠárka Novotná,6000,,Science 9B,731,SCI9B-2026,2026-03-12 09:00:00 UTC,1,Late,0.0,Late,0.0,Late,0.0,3,0,0.0';
  const newer = readFileSync(CANVAS, 'utf8').trim().replace('The cold in the metal', 'The chill of the metal');
  const withoutSarka = newer.split(/\r?\n/).filter((line) => !line.startsWith('Šárka'));
  await goTo(page, 'Classes');
  await dropFiles(page, scratch.write('newer.csv', withoutSarka.join('\n') + late));
  await expect(page.getByRole('region', { name: '1 answer has changed' })).toContainText('The chill');
  await expect(button(page, 'Import')).toBeDisabled();
  await expectAccessible(page);
  await select('Šárka Novotná').selectOption('A new student');
  await expect(page.getByRole('note')).toContainText('adds 3 answers and replaces 1 answer');
  await button(page, 'Import').click();
  await expect(stat(page, 'Not yet marked')).toHaveText('23');
});

test('a pasted table gets its columns chosen, and a dropped book joins the class', async () => {
  await button(page, 'Science 9B').click();
  await expect(heading(page, 'Science 9B')).toBeVisible();
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.evaluate(() => navigator.clipboard.writeText('kim\tne\nJosé Muñoz\t<i>Because</i> 1 < 2'));
  await page.keyboard.press('ControlOrMeta+V');
  await expect(page.getByRole('alert')).toContainText('Choose the columns');
  await select('kim holds').selectOption('Name');
  await expect(stat(page, 'Absent')).toHaveText('7');
  await expect(page.getByRole('region', { name: 'Students' })).toContainText('<i>Because</i> 1 < 2');
  await settled(page);
  await button(page, 'Import').click();
  await expect(heading(page, 'Pasted table')).toBeVisible();

  await button(page, 'Science 9B').click();
  await expect(page.getByText('8 students · 2 assignments')).toBeVisible();
  await dropFiles(page, scratch.write('book.md', BOOK));
  await expect(page.getByRole('region', { name: 'Textbooks' }).getByRole('checkbox')).toBeChecked();
  await expectAccessible(page);
});

test('a log that is dropped on a class goes to the data sets', async () => {
  await dropFiles(page, fixture('logs/one-class.csv'));
  await expect(heading(page, 'Check the import')).toBeVisible();
});
