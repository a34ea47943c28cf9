import { expect, test } from '@playwright/test';
import { markedAnswers } from '../support/marked-answers';
import { expectAccessible } from './support/checks';
import { page, scratch, useDesktop } from './support/session';
import { button, dropFiles, goTo, textbox } from './support/steps';

useDesktop('test');

const select = (name: string) => page.getByRole('combobox', { name, exact: true });

async function dropAnswers(name: string, labels: Record<string, string | number>) {
  const rows = markedAnswers(90).map(({ question, text, mark }) => [
    question.text,
    question.references[0],
    text,
    labels[mark],
  ]);
  await goTo(page, 'Marked answers');
  await dropFiles(page, scratch.write(name, ['question,reference,answer,label', ...rows].join('\n')));
}

test('a study scores word overlap after some marks, on a score, and says why not on labels without marks', async () => {
  await dropAnswers('Codes.csv', { correct: 'sound', partial: 'vague', incorrect: 'astray' });
  await page.getByRole('checkbox', { name: /Keep labels that have no mark/ }).check();
  await expect(page.getByText(/No mark is known for/)).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Store answers').click();
  await expect(page.getByRole('row', { name: /Codes/ })).toBeVisible();
  await dropAnswers('Scores.csv', { correct: 5, partial: 3.5, incorrect: 1 });
  await button(page, 'Store answers').click();
  await expect(page.getByRole('row', { name: /Scores/ })).toBeVisible();

  await goTo(page, 'Studies');
  await page.getByRole('button', { name: 'How many marks are enough?' }).click();
  await expect(button(page, 'Download the model')).toBeVisible();
  await button(page, 'Remove Ready grader').click();
  await textbox(page, 'Seeds').fill('1');
  await textbox(page, 'Marks for each question').fill('0, 5');
  await select('Test on').selectOption('Codes');
  await expect(textbox(page, 'Name')).toHaveValue('Codes');
  await textbox(page, 'Name').fill('Quiz');
  await select('Predict').selectOption("The file's own labels");
  await expect(page.getByRole('alert')).toContainText('Map each label to a mark when importing');
  await select('Test on').selectOption('Scores');
  await expect(textbox(page, 'Name')).toHaveValue('Quiz');
  await select('Predict').selectOption('A score');
  await textbox(page, 'Scale').fill('0, 5');
  await expect(page.getByText(/every row is scored on the other 60 of 90/)).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Start the study').click();
  await expect(page.getByRole('columnheader', { name: "Pearson's r" })).toBeVisible();
  await expect(page.getByText(/of 2 runs finished/)).toBeHidden();
  await button(page, 'Compare').click();
  await expect(page.getByRole('table', { name: 'Differences' })).toContainText(/score, RMSE\)\s*−/);
  await expectAccessible(page);
});
