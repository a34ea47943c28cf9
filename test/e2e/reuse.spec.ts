import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { fixture } from './support/files';
import { addClass, NO_MODELS, page, quit, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, heading, openRoute, settled } from './support/steps';

useBrowser('test', () => startInBrowser({ env: NO_MODELS }));

const SPOON = 'Why does a metal spoon feel colder than a wooden spoon?';
const REFERENCE = 'Metal conducts heat away from the hand.';
const OWN_WORDS = 'The spoon drinks the warmth out of my fingers.';
const QUIZ = fixture('quiz/energy-quiz-9C.csv');

const region = (name: string | RegExp) => page.getByRole('region', { name });

function addLastYear() {
  const rubric = [{ id: 'a', text: 'Heat leaves the hand.', points: 2, key: 'q' }];
  const questions = [
    {
      text: SPOON,
      points: 2,
      references: [REFERENCE, OWN_WORDS],
      skills: ['Conduction'],
      rubric,
      answers: [{ text: OWN_WORDS, keyPoints: ['a'] }],
    },
    {
      text: 'Name the type of cell division that makes gametes.',
      references: ['meiosis'],
      skills: ['Cells'],
      answers: [''],
    },
  ];
  return addClass({ students: [{ name: 'Odalys Quintero' }], assignments: [{ name: 'Last year', questions }] });
}

test('questions that come again arrive set up, unless one is declined', async () => {
  addLastYear();
  await dropFiles(page, QUIZ);
  const earlier = region('Set up before');
  await expect(earlier).toContainText('From “Last year” in Year 9');
  await expect(earlier).toContainText('It learns from your marks on 1 answer');
  await earlier.getByRole('checkbox', { name: /gametes/ }).uncheck();
  await earlier
    .getByText(/rubric/)
    .first()
    .click();
  await settled(page);
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expect(button(page, 'Start marking')).toBeVisible();
  await expect(page.getByText('Heat leaves the hand.')).toBeVisible();
  await expect(page.getByText('Cells', { exact: true })).toHaveCount(0);
});

test('a mark scheme goes to a colleague without a student’s words, and comes in with her export', async () => {
  await openRoute(page, { screen: 'assignment', id: addLastYear().assignments[0].id });
  await button(page, 'Save the mark scheme').click();
  await expect(page.getByRole('checkbox', { name: OWN_WORDS })).not.toBeChecked();
  await expect(page.getByRole('checkbox', { name: REFERENCE })).toBeChecked();
  await expectAccessible(page);
  const text = readFileSync(await save('Save the file'), 'utf8');
  expect(text).not.toMatch(/Odalys|fingers/);

  await quit();
  await startInBrowser({ home: scratch.path('colleague'), env: NO_MODELS });
  await dropFiles(page, scratch.write('cut.json', text.slice(0, 200)));
  await expect(page.getByRole('alert')).toContainText('cut.json is damaged');
  await button(page, 'Cancel').click();

  const table = scratch.write(
    'questions.csv',
    'question,reference\nName the type of cell division that makes gametes.,reduction division',
  );
  await dropFiles(page, QUIZ, table, scratch.write('scheme.json', text));
  await expect(page.getByText('scheme.json has 2 questions')).toBeVisible();
  await settled(page);
  await button(page, 'Import').click();
  await expect(heading(page, 'Use a mark scheme')).toBeVisible();
  await expect(region(/metal spoon/)).toContainText('Your question gets its references, rubric and skills');
  await expect(region(/gametes/)).toContainText('so it stays as it is');
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Replace my references' }).check();
  await settled(page);
  await button(page, 'Use the mark scheme').click();
  await expect(button(page, 'Start marking')).toBeVisible();
  await expect(page.getByText('Heat leaves the hand.')).toBeVisible();
  await expect(page.getByText('meiosis', { exact: true })).toBeVisible();
  await expect(page.getByText('reduction division')).toHaveCount(0);
});
