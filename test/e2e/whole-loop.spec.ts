import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { fixture, readCsv } from './support/files';
import { allSaved, answerList } from './support/review';
import { app, NO_MODELS, page, startDesktop, useDesktop } from './support/session';
import { button, chooseGradebook, dropFiles, goTo, heading, settled, stat, timelineInWords } from './support/steps';

const GRADEBOOK = fixture('answers/canvas-gradebook.csv');

const start = () => startDesktop({ env: NO_MODELS });

async function kill() {
  const process = app!.process();
  process.kill('SIGKILL');
  await once(process, 'exit');
}

async function openClass() {
  await goTo(page, 'Classes');
  await button(page, 'Science 9B').click();
}

async function review() {
  await page
    .getByRole('button', { name: /^(Start marking|Continue marking|Mark .*)$/ })
    .first()
    .click();
  await page.getByText('Suggested by').waitFor();
  await answerList(page).waitFor();
}

/** Gives every answer of the open question one mark. Keys past the last answer do nothing. */
async function markQuestion(key: string) {
  await page.getByText(/Suggested by|Closed question/).waitFor();
  await settled(page);
  await page.keyboard.type(key.repeat(8));
  await expect(page.getByText(/(This|Every) question is marked/)).toBeVisible();
  await allSaved(page);
}

async function timelineOf(student: string) {
  await openClass();
  await button(page, 'Class mastery').click();
  await page.getByRole('table', { name: 'Heat map' }).getByRole('button', { name: student }).click();
  return timelineInWords(page).first().innerText();
}

useDesktop('test', start);

test('a Canvas file is marked by keyboard, survives a kill, goes back to Canvas and moves a timeline', async () => {
  await dropFiles(page, fixture('answers/canvas-classic-student-analysis.csv'));
  await page.getByRole('textbox', { name: 'Name of the new class' }).fill('Science 9B');
  await page.getByRole('textbox', { name: 'Name of the new assignment' }).fill('Check 3');
  await button(page, 'Import').click();
  for (const number of [1, 2, 3]) {
    await button(page, `Edit question ${number}`).click();
    await page.getByRole('textbox', { name: 'Skills' }).fill('Science');
    await page.keyboard.press('Enter');
    await button(page, 'Save question').click();
  }

  await review();
  await page.keyboard.type('3z');
  await markQuestion('1');
  await kill();

  await start();
  await openClass();
  await button(page, 'Check 3').click();
  await expect(stat(page, 'Marked')).toHaveText('7');
  expect(await timelineOf('Søren Kjær')).toContain('Science: 1 of 1 right');

  await openClass();
  await button(page, 'Check 3').click();
  await review();
  await markQuestion('3');
  await page.keyboard.press('Enter');
  await expect(heading(page, 'Question 3 of 3')).toBeVisible();
  await markQuestion('2');
  await page.keyboard.press('Enter');

  await chooseGradebook(page, GRADEBOOK);
  await page.getByRole('combobox', { name: 'Column to fill' }).selectOption({ label: 'Science check 3 (40152)' });
  await expect(page.getByText('7 marks will be filled in')).toBeVisible();
  await settled(page);
  const saved = await save('Save for Canvas');
  // Two points for the first question, none for the second, and half of the third's one.
  const marks = new Map(readCsv(saved).map((row) => [row.Student, row['Science check 3 (40152)']]));
  expect([marks.get('Kjær, Søren'), marks.get('Nguyễn, Thảo')]).toEqual(['2.50', '']);
  expect(readFileSync(saved, 'utf8').replaceAll(/,2\.[05]0,/g, ',,')).toBe(readFileSync(GRADEBOOK, 'utf8'));

  expect(await timelineOf('Søren Kjær')).toContain('Science: 1 of 3 right');
});

test('the sample class opens from Home, says what it is, and has a quiz left to mark', async () => {
  await button(page, 'Mark a sample class').click();
  await expect(page.getByRole('note')).toContainText('model-labelled');
  await expectAccessible(page);
  await review();
  await expect(page.getByRole('region', { name: 'Textbook' })).toBeVisible();
});
