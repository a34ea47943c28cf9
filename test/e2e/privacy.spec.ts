import { expect, test } from '@playwright/test';
import { correct } from '../features/exports/mark-books';
import { filesHolding } from '../support/files-holding';
import { expectAccessible } from './support/checks';
import { savedZipEntry } from './support/downloads';
import { addClass, page, scratch, startDesktop, useDesktop } from './support/session';
import { button, goTo, heading, openRoute } from './support/steps';

test.describe.configure({ mode: 'serial' });

let record: ReturnType<typeof addClass>;

useDesktop('file', async () => {
  const answers = [
    correct('The magpie says that it will melt.'),
    correct('I copied from zelda'),
    correct('Like Newton’s cart it will float, as Priya said'),
    'same as will',
  ];
  record = addClass({
    students: [{ name: 'Zelda Quartermain' }, { name: 'Will Newton' }, { name: 'Ada Okafor' }, { name: 'Ben Ito' }],
    assignments: [
      { name: 'Zelda’s retake', questions: [{ text: 'Is Zelda right?', references: ['It floats.'], answers }] },
      { questions: [{ answers: ['a', 'b', 'c', 'd'].map((text) => correct(text)) }] },
    ],
  });
  await startDesktop();
});

test('every possible name is shown before saving, and only those that are kept are in the file', async () => {
  await openRoute(page, { screen: 'class-privacy', classId: record.id });
  await button(page, 'Export under pseudonyms…').click();
  const likely = page.getByRole('group', { name: 'These might be names' });
  await expect(likely.getByRole('checkbox', { name: 'Mask Priya' })).toBeChecked();
  await likely.getByRole('checkbox', { name: 'Mask Newton' }).uncheck();
  await expect(page.getByText('4 uses of these words will be masked.')).toBeVisible();
  await expectAccessible(page);
  const saved = await savedZipEntry('Save under pseudonyms', 'answers.csv');
  for (const text of ['Like Newton’s cart it will float, as [name] said', 'same as [name]', 'Is [name] right?']) {
    expect(saved).toContain(text);
  }
});

test('a student is deleted as confirmed, and what appeared meanwhile is shown first', async () => {
  await page.getByRole('combobox', { name: 'Who to delete' }).selectOption({ label: 'Zelda Quartermain' });
  await expect(page.getByRole('checkbox', { name: /I copied from.*Classmate’s answer/ })).toBeChecked();
  await button(page, 'Delete for good…').click();
  addClass({
    students: [{ name: 'Cy' }],
    assignments: [{ questions: [{ answers: ['ask Zelda Quartermain'] }] }],
  });
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The student has not been deleted yet')).toBeVisible();
  await expect(page.getByRole('checkbox', { name: /^ask Zelda/ })).toBeChecked();

  await openRoute(page, { screen: 'export', assignmentId: record.assignments[0].id });
  await button(page, 'Use as marked answers').click();
  await expect(page.getByText('3 marked answers stored')).toBeVisible();
  await openRoute(page, { screen: 'class-privacy', classId: record.id });
  await page.getByRole('combobox', { name: 'Who to delete' }).selectOption({ label: 'Zelda Quartermain' });
  await page.getByRole('checkbox', { name: /Year 9.*Has 1 answer/ }).check();
  await expectAccessible(page);
  await button(page, 'Delete for good…').click();
  await expect(page.getByRole('list', { name: 'Deleted' }).getByRole('listitem')).toHaveText([
    /^Student: Zelda Quartermain, with 2 answers and\s+2 marks/,
    /^Marked answers: Year 9/,
  ]);
  const holdingHers = () => filesHolding([scratch.home], ['Zelda', 'zelda', 'Quartermain', 'magpie']);
  expect(holdingHers().join()).toContain('backups');
  await button(page, 'Delete for good').click();
  await expect(page.getByText('The student has been deleted for good.')).toBeVisible();
  await expect(page.getByRole('option', { name: 'Zelda Quartermain' })).toHaveCount(0);
  expect(holdingHers()).toEqual([]);
});

test('the backup that has a deleted assignment says so, and brings it back', async () => {
  await openRoute(page, { screen: 'assignment', id: record.assignments[1].id });
  await button(page, 'Delete the assignment').click();
  await button(page, 'Delete').click();
  await expect(heading(page, 'Year 9')).toBeVisible();
  await goTo(page, 'Backups');
  await button(page, 'Back up now').click();
  await expect(page.getByRole('row', { name: /When you asked/ })).toContainText('2 classes, 2 assignments, 2 marks');
  const row = page.getByRole('row', { name: /Before deleting/ });
  await expect(row).toContainText('No longer in the workspace: assignment “Quiz 2” with 3 marks');
  await expectAccessible(page);
  await row.getByRole('button').click();
  await button(page, 'Restore').click();
  await expect(page.getByText(/^Restored the backup/)).toBeVisible();
  await openRoute(page, { screen: 'class', id: record.id });
  await expect(button(page, 'Quiz 2')).toBeVisible();
});
