import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { largeClass } from '../support/large-class';
import { expectAccessible, WINDOW } from './support/checks';
import { save, savedCsv } from './support/downloads';
import { addClass, NO_MODELS, page, press, startDesktop, useDesktop } from './support/session';
import { button, heading, openRoute } from './support/steps';

const COURSE = largeClass({ students: 90, questions: 20, assignments: 2 });
COURSE.students[0].name = '=SUM(A1) <b>Abara</b>';
for (const { answers } of COURSE.assignments[0].questions) answers[0] = null;

let course: ReturnType<typeof addClass>;

useDesktop('file', async () => {
  course = addClass(COURSE);
  await startDesktop({ env: NO_MODELS });
  await page.setViewportSize(WINDOW);
});

const grid = () => page.getByRole('grid');
const names = () => grid().locator('tbody').getByRole('rowheader');
const columnHeading = (name: RegExp) => grid().getByRole('columnheader', { name });
const search = () => page.getByRole('searchbox', { name: 'Find a student' });

test('she sorts and searches the grid, opens an answer, and comes back to the same place', async () => {
  const [{ id, questions }] = course.assignments;
  await openRoute(page, { screen: 'class', id: course.id });
  await button(page, 'Results of Quiz 1').click();
  await columnHeading(/^Total/).click();
  await press('Enter');
  await expect(columnHeading(/^Total/)).toHaveAttribute('aria-sort', 'descending');
  const totals = (await grid().locator('tbody td:nth-child(3)').allTextContents()).map(Number);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  await expectAccessible(page);

  await press('Control+End');
  await expect(grid().locator(':focus')).toHaveText('Absent');
  await search().fill('example.edu 24');
  await columnHeading(/^Total/)
    .getByRole('button')
    .focus();
  await press('PageDown', 'PageDown', 'PageDown', 'End', 'ArrowLeft');
  const row = grid().locator('tr:focus-within');
  const name = await row.getByRole('rowheader').innerText();
  await expect(row.getByRole('rowheader')).toBeInViewport();
  await expect(columnHeading(/^Q19/)).toBeInViewport();
  const place = await grid().locator(':focus').boundingBox();

  await press('Enter');
  await expect(heading(page, name)).toBeVisible();
  expect(await page.evaluate(() => history.state)).toMatchObject({ assignmentId: id, questionId: questions[18].id });
  await page.getByRole('main').getByRole('button', { name: 'Results', exact: true }).click();
  await expect(row.getByRole('rowheader')).toHaveText(name);
  await expect(search()).toHaveValue('example.edu 24');
  await expect(columnHeading(/^Total/)).toHaveAttribute('aria-sort', 'descending');
  expect(await grid().locator(':focus').boundingBox()).toEqual(place);

  await search().fill('celik, chloe');
  await expect(names()).toHaveText(['Chloé Çelik']);
  await page.getByRole('checkbox', { name: 'Hide names' }).check();
  await expect(page.getByText('No student matches.')).toBeVisible();
  await page.getByRole('checkbox', { name: 'Hide names' }).uncheck();
});

test('the report has the analysis and every row, without the controls, and is light in the dark theme', async () => {
  await openRoute(page, { screen: 'assignment-results', assignmentId: course.assignments[0].id });
  await grid().or(page.getByText('No student matches.')).waitFor();
  await page.emulateMedia({ colorScheme: 'dark' });
  const pdf = await save('Save as PDF');
  expect(pdf).toMatch(/Quiz 1 results - Year 9\.pdf$/);
  // The two parts of the grid take three pages or more, and the analysis two.
  expect(readFileSync(pdf, 'latin1').match(/\/Type \/Page\b/g)?.length).toBeGreaterThanOrEqual(5);

  await page.evaluate(() => (window.print = () => void dispatchEvent(new Event('beforeprint'))));
  await button(page, 'Print').click();
  await page.emulateMedia({ media: 'print' });

  const parts = page.getByRole('table').filter({ hasText: /Part \d of 2/ });
  await expect(parts).toHaveCount(2);
  for (const part of await parts.all()) await expect(part.locator('tbody tr')).toHaveCount(91);
  await expect(page.getByRole('heading', { name: 'Distribution of totals' })).toBeVisible();
  await expect(page.getByRole('navigation').or(search()).or(button(page, 'Print')).or(grid())).toHaveCount(0);
  await expect(page.locator('body')).toHaveCSS('color', 'rgb(23, 28, 36)');

  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await page.emulateMedia({ media: 'screen', colorScheme: 'light' });
});

test('the gradebook saves what it shows, and leads to a student’s work and to each assignment', async () => {
  await openRoute(page, { screen: 'class', id: course.id });
  await button(page, 'Gradebook').click();
  await page.getByRole('combobox', { name: 'Section' }).selectOption('Lab 1');
  await expect(page.getByText('Year 9 (Lab 1) · 23 students')).toBeVisible();
  await expect(grid().getByRole('row', { name: '=SUM' })).toContainText('1 of 2');
  await expectAccessible(page);
  const rows = await savedCsv('Save as CSV');
  expect(rows).toHaveLength(23);
  expect(rows[0]).toMatchObject({
    student: "'=SUM(A1) <b>Abara</b>",
    'Quiz 1: total': '',
    'Quiz 1: status': 'absent',
    'overall points': rows[0]['Quiz 2: total'],
    'overall maximum': '55',
  });

  await grid().getByRole('button', { name: 'Absent' }).first().click();
  await expect(heading(page, '=SUM(A1) <b>Abara</b>')).toBeVisible();
  await button(page, 'Gradebook').click();
  await page.getByRole('checkbox', { name: 'Count absent work as 0' }).check();
  await expect(grid().getByRole('row', { name: '=SUM' })).toContainText('of 110');
  await names().first().click();
  await expect(page.getByRole('row', { name: 'Overall' })).toContainText('of 110');
  await expectAccessible(page);
  await button(page, 'Gradebook').click();
  await page.getByRole('button', { name: /^Results of Quiz 2/ }).click();
  await expect(heading(page, 'Results: Quiz 2')).toBeVisible();
  await expect(page.getByText(/Year 9 \(Lab 1\).*23 students/)).toBeVisible();
});
