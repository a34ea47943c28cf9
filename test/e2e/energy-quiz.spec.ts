import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import Papa from 'papaparse';
import { expectAccessible } from './support/checks';
import { savedCsv } from './support/downloads';
import { fixture } from './support/files';
import { allSaved, answerList, answerPanel, graderOffer } from './support/review';
import { NO_MODELS, page, press, startDesktop, useDesktop } from './support/session';
import { button, dropFiles, goTo, heading, settled } from './support/steps';

// One teacher's quiz: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const FIRST = fixture('quiz/energy-quiz-9A-9B.csv');
const LATER = fixture('quiz/energy-quiz-9C.csv');
const COMMENT = 'Say which way the heat flows.';
const KINDS = ['choice', 'choice', 'number', 'term', 'number', 'expression', 'written', 'written'];

/** For questions 3 to 6. She accepts "Meiose", which the rule leaves to her. */
const RIGHT = [
  ['12 m/s', '12m/s', '12.0 m/s', '12,0 m/s', '12 metres per second', '43.2 km/h', '36/3 = 12 m/s', '12 ms-1'],
  ['meiosis', 'Meiosis.', 'meiosys', 'Meiose'],
  ['x = 3/4', '3/4', '0.75', 'x=0.75', 'x = 0,75', 'x = 6/8'],
  ['x^2 + x - 6', 'x² + x − 6', 'x + x^2 - 6'],
];
/** She marks every answer to question 7 partial, and every answer to question 8 correct. */
const WRITTEN_POINTS = 1 + 6;

/** Each student's section and total, worked out from the export itself. */
function expectedTotals(path: string) {
  const [header, ...rows] = Papa.parse<string[]>(readFileSync(path, 'utf8'), { skipEmptyLines: true }).data;
  return rows.map((cells) => {
    const byCanvas = Number(cells[9]) + Number(cells[11]);
    const byRule = RIGHT.map((right, place) => (right.includes(cells[12 + 2 * place]) ? +header[13 + 2 * place] : 0));
    return `${cells[0]}, ${cells[3]}: ${byRule.reduce((sum, points) => sum + points, byCanvas + WRITTEN_POINTS)} of 15`;
  });
}

async function exportedTotals() {
  const rows = await savedCsv('Students CSV');
  return rows.map(({ student, section, total, maximum }) => `${student}, ${section}: ${total} of ${maximum}`);
}

/** Counts every key and click that reaches the page from now on. */
function countPresses() {
  return page.evaluateHandle(() => {
    const counter = { presses: 0 };
    for (const type of ['keydown', 'pointerdown']) addEventListener(type, () => counter.presses++, true);
    return counter;
  });
}

async function reach(question: number) {
  await expect(heading(page, `Question ${question} of 8`)).toBeVisible();
  await settled(page);
}

async function confirmAndGoOn() {
  await press('a');
  await expect(page.getByText(/(This|Every) question is marked/)).toBeVisible();
  await press('Enter');
}

async function pressUntilMarked(key: string) {
  await page.getByText('Suggested by').waitFor();
  const finished = page.getByText(/(This|Every) question is marked/);
  for (let presses = 0; presses < 30 && !(await finished.isVisible()); presses++) {
    await press(key);
    await allSaved(page);
    await settled(page);
  }
  await expect(finished).toBeVisible();
  await press('Enter');
}

async function kindsInPreview() {
  const pickers = page.getByRole('combobox', { name: /^Kind of/ });
  await expect(pickers).toHaveCount(8);
  return pickers.evaluateAll((selects) => selects.map((select) => (select as HTMLSelectElement).value));
}

useDesktop('file', async () => {
  await startDesktop({ env: NO_MODELS });
  await page.removeLocatorHandler(graderOffer(page));
});

test('9A and 9B arrive with their kinds, and questions 1 to 6 take under 40 key presses', async () => {
  await dropFiles(page, FIRST, fixture('quiz/energy-questions.csv'));
  expect(await kindsInPreview()).toEqual(KINDS);
  await expectAccessible(page);
  await button(page, 'Import').click();

  const counter = await countPresses();
  await button(page, 'Start marking').click();
  await reach(3);
  await expect(button(page, 'Question 1, all marked')).toBeVisible();
  await expect(button(page, 'Question 2, all marked')).toBeVisible();
  await expect(answerList(page)).toContainText('43.2 km/h is 12 m/s');
  await confirmAndGoOn();
  await reach(4);
  await expect(answerList(page).getByRole('option').first()).toContainText(/Meiose.*For you to decide/);
  await press('1');
  await confirmAndGoOn();
  for (const question of [5, 6]) {
    await reach(question);
    await confirmAndGoOn();
  }
  await expect(graderOffer(page)).toBeVisible();
  const presses = await counter.evaluate(({ presses }) => presses);
  console.log(`Questions 1 to 6 took ${presses} keys and clicks.`);
  expect(presses).toBeLessThan(40);
});

test('she reads questions 7 and 8, and the export has every total', async () => {
  await button(page, 'Not now').click();
  await reach(7);
  await page.getByText('Suggested by').waitFor();
  await press('c');
  await page.keyboard.type(`${COMMENT}\n`);
  await pressUntilMarked('2');
  await reach(8);
  await button(page, 'Make 6 key points from the reference').click();
  await button(page, 'Save question').click();
  await expect(answerPanel(page)).toContainText('Suggestion:');
  await pressUntilMarked('1');
  expect((await exportedTotals()).sort()).toEqual(expectedTotals(FIRST).sort());
});

test('9C needs no set-up, and is marked as the others were', async () => {
  await goTo(page, 'Home');
  await dropFiles(page, LATER);
  await expect(page.getByRole('list', { name: 'Sections' })).toContainText(/Science 9C.*New section/);
  await button(page, 'Import').click();
  await button(page, 'Continue marking').click();
  for (const question of [3, 4, 5, 6]) {
    await reach(question);
    await confirmAndGoOn();
  }
  await reach(7);
  await expect(page.getByRole('region', { name: 'Comments' })).toContainText(COMMENT);
  await pressUntilMarked('Enter');
  await reach(8);
  await expect(page.getByRole('region', { name: 'Key points' })).toContainText('Random mutations cause variation');
  await pressUntilMarked('Enter');

  expect((await exportedTotals()).sort()).toEqual([FIRST, LATER].flatMap(expectedTotals).sort());
  await page.getByRole('combobox', { name: 'Section', exact: true }).selectOption('Science 9C');
  expect((await exportedTotals()).sort()).toEqual(expectedTotals(LATER).sort());
});
