import { expect, test } from '@playwright/test';
import { simulatedClass } from '../support/simulated-class';
import { expectAccessible } from './support/checks';
import { addClass, NO_MODELS, openFreshTab, page, startInBrowser, useBrowser } from './support/session';
import { button, goTo, heading, openRoute, researchSwitch, settled, sidebar } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

useBrowser('file', () => startInBrowser({ env: NO_MODELS }));

const entries = () => sidebar(page).getByRole('button');
const current = () => sidebar(page).locator('[aria-current=page]');
const TEACHERS = ['Home', 'Classes', 'Results', 'Mastery', 'Graders', 'Textbooks', 'Backups'];

test('a new workspace speaks only of teaching, and shows a research screen that is open', async () => {
  await expect(entries()).toHaveText(TEACHERS);
  await expect(button(page, 'Open the sample log')).toBeVisible();
  for (const screen of ['Results', 'Mastery']) {
    await goTo(page, screen);
    await expect(heading(page, screen)).toBeVisible();
    await expect(button(page, 'Mark a sample class')).toBeVisible();
  }
  await openRoute(page, { screen: 'studies' });
  await expect(entries()).toHaveText([...TEACHERS, 'Studies']);
  await expect(current()).toHaveText('Studies');
});

test('Results and Mastery are those of the class that was open last', async () => {
  addClass(simulatedClass(8, 6, 2).seed);
  for (let count = 1; count < 30; count++) {
    addClass({ students: [{ name: 'Ana' }], assignments: [{ questions: [{ answers: ['Unmarked'] }] }] });
  }
  await goTo(page, 'Home');
  await expect(page.getByRole('region', { name: 'Waiting for marks' })).toContainText('Show all 29');
  await expect(page.locator('body')).not.toContainText(/AUC|\bfolds?\b|\bruns?\b|epoch/i);
  await button(page, 'Results of Quiz 1').click();
  await expect(page.getByText('Pupil 8').first()).toBeVisible();

  await sidebar(page).getByRole('link', { name: 'Year 9', exact: true }).click();
  await expect(current()).toHaveText('Year 9');
  await goTo(page, 'Results');
  await expect(page.getByText('Pupil 8').first()).toBeVisible();
  await expect(current()).toHaveText('Results');
  await goTo(page, 'Mastery');
  await expect(page.getByRole('table', { name: 'Heat map' })).toBeVisible();
  await page.getByRole('combobox', { name: 'Class', exact: true }).selectOption({ label: 'Year 9 (2)' });
  await expect(page.getByText('The questions need skills')).toBeVisible();
});

test('a class reaches the research screens in one step, which then show until they are switched off', async () => {
  await sidebar(page).getByRole('link', { name: 'Year 9', exact: true }).click();
  await expect(page.getByText('8 students · 1 assignment')).toBeVisible();
  await button(page, 'Use for research').click();
  await expect(heading(page, /^Year 9, as of/)).toBeVisible();
  await expect(researchSwitch(page)).toBeChecked();
  const labels = await entries().allInnerTexts();
  expect(new Set(labels).size).toBe(TEACHERS.length + 7);

  await openRoute(page, { screen: 'new-study', kind: 'tracing' });
  await page.getByRole('checkbox', { name: /^Year 9, as of/ }).uncheck();
  await button(page, 'Use a class').click();
  await button(page, 'Use Year 9').click();
  await expect(page.getByRole('checkbox', { name: /^Year 9, as of/ })).toBeChecked();

  await goTo(page, 'Training');
  await button(page, 'Use a class').click();
  await button(page, 'Use Year 9 (2)').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('no question with a skill');
  await expectAccessible(page);
  await button(page, 'Use Year 9').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('already has the class’s latest marks')).toBeVisible();

  await button(page, 'Start training').click();
  await expect(page.getByRole('list', { name: 'Jobs' })).toBeVisible();
  expect(await sidebar(page).evaluate((nav) => nav.scrollHeight - nav.clientHeight)).toBe(0);
  await expect(button(page, 'Dark')).toBeInViewport({ ratio: 1 });

  await researchSwitch(page).press('Space');
  await expect(entries()).toHaveText([...TEACHERS, 'Training']);
  await openFreshTab();
  await settled(page);
  await expect(entries()).toHaveText(TEACHERS);
});
