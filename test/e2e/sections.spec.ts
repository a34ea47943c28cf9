import { expect, test } from '@playwright/test';
import { simulatedClass } from '../support/simulated-class';
import { expectAccessible } from './support/checks';
import { savedCsv } from './support/downloads';
import { fixture } from './support/files';
import { addClass, NO_MODELS, page, startDesktop, useDesktop } from './support/session';
import { button, dropFiles, goTo, heading, openRoute, settled, stat } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const region = (name: string) => page.getByRole('region', { name, exact: true });
const picker = () => page.getByRole('combobox', { name: 'Section', exact: true });
const rowsOf = (name: string) => page.getByRole('table', { name }).locator('tbody tr');

let marked: ReturnType<typeof addClass>;

useDesktop('file', async () => {
  const { seed } = simulatedClass(14, 12, 3);
  for (const [at, student] of seed.students.entries()) student.section = at < 8 ? '9A' : '10B';
  for (const { answers } of seed.assignments.flatMap(({ questions }) => questions)) {
    answers.fill({ text: 'No idea', mark: 'incorrect' }, 10);
  }
  marked = addClass(seed);
  await startDesktop({ env: NO_MODELS });
});

test('a third section joins the quiz that the first two sat', async () => {
  await goTo(page, 'Classes');
  await dropFiles(page, fixture('quiz/energy-quiz-9A-9B.csv'));
  await expect(page.getByRole('list', { name: 'Sections' })).toHaveText(/Science 9A.*Science 9B/s);
  await button(page, 'Import').click();
  await expect(heading(page, /Energy quiz/)).toBeVisible();

  await goTo(page, 'Home');
  await dropFiles(page, fixture('quiz/energy-quiz-9C.csv'));
  await expect(page.getByRole('list', { name: 'Sections' })).toHaveText(/Science 9C.*New section/s);
  await settled(page);
  await expectAccessible(page);
  await button(page, 'Import').click();
  await page.getByRole('main').getByRole('button', { name: 'Results', exact: true }).click();
  await button(page, 'Analysis').click();
  await expect(page.getByRole('table', { name: 'Mean points by section' })).toContainText('Science 9C');
  await expect(rowsOf('Mean points by section')).toHaveCount(9);
  await expectAccessible(page);
  await page.goBack();
});

test('she moves students, and renames and merges sections', async () => {
  await button(page, 'My class').click();
  await button(page, 'Rename Science 9C').click();
  await page.keyboard.type('9C');
  await page.keyboard.press('Enter');
  await picker().selectOption('9C');
  await page.getByRole('checkbox', { name: 'Select Ana Okafor' }).check();
  await page.getByRole('checkbox', { name: 'Select Ben Okafor' }).check();
  await expectAccessible(page);
  await button(page, 'Set section of 2').click();
  await page.keyboard.type('Support');
  await page.keyboard.press('Enter');
  await picker().selectOption('Support');
  await expect(region('Students').getByRole('listitem')).toHaveText([/Ana Okafor/, /Ben Okafor/]);

  await button(page, 'Rename Support').click();
  await page.keyboard.type('9c');
  await button(page, 'Merge').click();
  await expect(region('Sections').getByRole('listitem')).toHaveText([/^9C/, /^Science 9A/, /^Science 9B/]);
  await expect(picker().locator('option:checked')).toHaveText('All sections');
});

test('mastery and Reteach compare the sections, and follow the chosen one', async () => {
  await openRoute(page, { screen: 'class-mastery', classId: marked.id });
  await expect(rowsOf('Heat map')).toHaveCount(14);
  const lastRow = await rowsOf('Heat map').last().innerText();
  await picker().selectOption('10B');
  await expect(rowsOf('Heat map')).toHaveCount(6);
  expect(await rowsOf('Heat map').last().innerText()).toBe(lastRow);
  await page.getByText('Skills by section').click();
  await expect(page.getByRole('table', { name: 'Skills by section' }).getByRole('columnheader')).toHaveText([
    'Skill',
    '9A',
    '10B',
  ]);
  await expectAccessible(page);

  await button(page, 'What to reteach').click();
  await expect(page.getByText('For the next lesson with Year 9 (10B)')).toBeVisible();
  await picker().selectOption('All sections');
  await expect(page.getByText('10B needs it most').first()).toBeVisible();
  await expectAccessible(page);
});

test("the export screen saves one section's marks", async () => {
  await openRoute(page, { screen: 'export', assignmentId: marked.assignments[0].id });
  await picker().selectOption('10B');
  await expect(stat(page, 'Students with a total')).toHaveText('6');
  expect((await savedCsv('Students CSV')).map(({ section }) => section)).toEqual(Array(6).fill('10B'));
  await expectAccessible(page);
});
