import { expect, test } from '@playwright/test';
import { pdfOf } from '../support/books';
import { expectAccessible } from './support/checks';
import { BOOK, markedTable } from './support/course';
import { savedText } from './support/downloads';
import { type Hub, startHub, TINY_MODEL } from './support/hub';
import { NO_MODELS, page, scratch, startDesktop, useDesktop } from './support/session';
import { button, dropFiles, goTo, heading, stat } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

let hub: Hub;

const select = (name: string) => page.getByRole('combobox', { name, exact: true });
const paragraph = (number: number) => page.getByRole('article', { name: `Paragraph ${number}`, exact: true });

useDesktop('file', async () => {
  hub = await startHub();
  await startDesktop({ env: { HF_ENDPOINT: hub.address, ...NO_MODELS } });
});

test.afterAll(() => hub?.stop());

test('the baseline makes the first suggestions, which follow a mark', async () => {
  await goTo(page, 'Graders');
  await button(page, 'Fill in an example').click();
  await expect(page.getByText('Suggested by: Word-overlap baseline')).toBeVisible();
  const answers = page.getByRole('list', { name: 'Answers' }).getByRole('listitem');
  const before = await answers.nth(2).getByText('sure').innerText();
  await answers.nth(1).getByRole('button', { name: 'Correct', exact: true }).click();
  await expect(answers.nth(2).getByText('sure')).not.toHaveText(before, { useInnerText: true });

  await button(page, 'Add an answer').click();
  await page
    .getByRole('textbox', { name: 'Answer 6' })
    .fill('Le métal conduit la chaleur plus vite que le bois. '.repeat(20));
  await expect(answers.nth(5)).toContainText('Too long');
  await expect(answers.nth(5)).toContainText('Grader cannot read this');
  await expect(page.getByRole('note')).toContainText('French');
  await expectAccessible(page);
});

test('a dropped book is stored and edited, and a scanned one is refused', async () => {
  await goTo(page, 'Home');
  await dropFiles(page, scratch.write('scan.pdf', pdfOf([[], []])), scratch.write('book.md', BOOK));
  await expect(page.getByText(/scan.pdf has no text to read: its pages seem to be scanned/)).toBeVisible();
  await button(page, 'Discard').click();
  await button(page, 'Heat and circuits').click();

  await paragraph(1).getByRole('button', { name: 'Merge with next' }).click();
  await expect(paragraph(1)).toContainText('same temperature. Metals conduct');
  await paragraph(2).getByRole('button', { name: 'Split' }).click();
  await page.keyboard.type('typing changes nothing');
  for (let step = 0; step < 'It '.length; step++) await page.keyboard.press('ArrowRight');
  await expect(paragraph(2)).toContainText(/one\. It\s+draws heat from the hand faster\.…/);
  await button(page, 'Split here').click();
  await page.getByRole('checkbox', { name: 'Include Exercises' }).uncheck();
  await expect(page.getByText('8 paragraphs, 2 excluded')).toBeVisible();

  await page.reload();
  await expect(paragraph(3).locator('.text')).toHaveText('draws heat from the hand faster.');
  await page.getByRole('searchbox').fill('SWITCH');
  await expect(page.getByRole('article')).toHaveCount(2);
  await expect(paragraph(8)).toContainText('Excluded');
  await expectAccessible(page);
});

test('a table dropped on a grading screen becomes marked answers, with a changed mapping', async () => {
  await dropFiles(page, scratch.write('Quiz.csv', markedTable(['correct', 'nearly', 'incorrect'])));
  await expect(page.getByRole('alert')).toContainText('"nearly" is not known');
  await select('nearly').selectOption('Partial');
  await expect(stat(page, 'Partial')).toHaveText('36');
  await expectAccessible(page);
  await button(page, 'Store answers').click();
  await expect(page.getByRole('row', { name: /Quiz/ })).toContainText('108');
});

test('a base is downloaded only once the teacher agrees', async () => {
  await button(page, 'Train on Quiz').click();
  await select('Start from').selectOption('Another model…');
  await page.getByRole('textbox', { name: 'Model' }).fill(TINY_MODEL.name);
  await expect(page.getByText(`First, ${TINY_MODEL.name} must be downloaded`)).toBeVisible();
  expect(hub.requests).toEqual([]);

  await button(page, 'Download…').click();
  await expect(page.getByRole('dialog', { name: 'Download 1 MB?' })).toBeVisible();
  expect(hub.requests.filter(({ method }) => method === 'GET')).toEqual([]);
  await button(page, 'Download').click();
  await expect(button(page, 'Start training')).toBeEnabled();
});

test('a trained grader is compared, switched to, tried and deleted', async () => {
  await page.getByRole('checkbox', { name: 'Heat and circuits' }).check();
  await expect(page.getByText('Epochs')).toBeHidden();
  await page.getByText('Advanced settings').click();
  for (const name of ['Most steps', 'Steps for new heads', 'Epochs'])
    await page.getByRole('spinbutton', { name }).fill('1');
  await expect(page.getByText('and 6 paragraphs')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start training').click();

  await expect(stat(page, 'Then current: Word-overlap baseline')).toBeVisible();
  await expect(heading(page, 'Grader for Quiz')).toBeVisible();
  await expect(page.getByRole('row', { name: /masked words/ }).getByRole('cell')).toHaveText(
    Array(4).fill(/^\d\.\d{4}$/),
  );
  await expect(page.getByRole('note').first()).toContainText(/only\s+\d+ answers/);
  await button(page, 'Break down').click();
  await page.getByRole('combobox', { name: 'Divide by' }).selectOption({ label: 'Question' });
  await expect(page.getByRole('table', { name: 'Scores by slice' })).toContainText('Why does');
  await expectAccessible(page);

  expect(await savedText('Export model')).toContain('baseFiles');
  await button(page, 'Switch to this grader').click();
  await button(page, 'Try it').click();
  await button(page, 'Fill in an example').click();
  await expect(page.getByText('Suggested by: Grader for Quiz')).toBeVisible();
  await button(page, 'Delete Grader for Quiz').click();
  await button(page, 'Delete').click();
  await expect(page.getByText('Suggested by: Word-overlap baseline')).toBeVisible();
});
