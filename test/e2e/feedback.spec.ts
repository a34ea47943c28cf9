import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { expect, test } from '@playwright/test';
import { unzipSync } from 'fflate';
import { SCIENCE } from '../features/exports/mark-books';
import { textOfPdf } from '../support/feedback';
import type { SeedClass } from '../support/seed-class';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { addClass, page, startDesktop, startInBrowser, useBrowser, useDesktop } from './support/session';
import { button, openRoute } from './support/steps';

let record: ReturnType<typeof addClass>;

const BORROWED = 'Metal carries heat away from my hand faster than wood.';
const [first, second] = SCIENCE.assignments[0].questions;
const CLASS: SeedClass = {
  ...SCIENCE,
  assignments: [{ name: 'Science check 3', questions: [{ ...first, references: [BORROWED] }, second] }],
};

test.describe('in the desktop app', () => {
  useDesktop('test', async () => {
    record = addClass(CLASS);
    await startDesktop();
  });

  test('the PDFs are saved as the card says, and one is previewed from a script', async () => {
    const assignmentId = record.assignments[0].id;
    await openRoute(page, { screen: 'export', assignmentId });
    const card = page.getByRole('region', { name: 'Feedback to hand back' });
    await expect(card).toContainText('3 students get a PDF');
    await expect(card).toContainText('No PDF for 2 students: 1 not yet marked, 1 absent');
    await card.getByRole('checkbox', { name: 'Show the references' }).check();
    await card.getByRole('checkbox', { name: BORROWED }).check();
    await expect(button(page, 'Save PDFs')).toBeEnabled();
    await expectAccessible(page);
    const pdfs = unzipSync(readFileSync(await save('Save PDFs')));
    expect(Object.keys(pdfs)).toHaveLength(3);
    expect(await textOfPdf(pdfs['Дарья Орлова - feedback.pdf'])).toContain(`Reference: ${BORROWED}`);

    await openRoute(page, { screen: 'script', assignmentId, studentId: record.students[1].id });
    await button(page, 'Feedback PDF').click();
    await expect(page.getByRole('dialog').getByRole('img', { name: /José Muñoz.*1 \/ 5/ })).toBeVisible();
    await expectAccessible(page);
    expect(basename(await save('Save PDF'))).toBe('Science check 3 - José Muñoz - feedback.pdf');
  });
});

test.describe('in a browser', () => {
  useBrowser('test', async () => {
    record = addClass(CLASS);
    await startInBrowser();
  });

  test('the PDFs are named from a Moodle worksheet', async () => {
    await openRoute(page, { screen: 'export', assignmentId: record.assignments[0].id });
    const card = page.getByRole('region', { name: 'Feedback to hand back' });
    await card.getByRole('combobox', { name: 'Name the PDFs for' }).selectOption({ label: 'Uploading to Moodle' });
    await expect(button(page, 'Save PDFs')).toBeDisabled();
    const worksheet = `Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (grade)
Participant 71,Søren Kjær,skjaer@example.edu,Submitted for grading,,5.00,-
Participant 72,Josef Muñoz,,Submitted for grading,,5.00,-`;
    await card
      .locator('input[type=file]')
      .setInputFiles({ name: 'Grades.csv', mimeType: 'text/csv', buffer: Buffer.from(worksheet) });
    await card.getByRole('combobox', { name: 'Who is Josef Muñoz' }).selectOption({ label: 'José Muñoz' });
    await expect(card).toContainText('2 students get a PDF');
    expect(Object.keys(unzipSync(readFileSync(await save('Save PDFs'))))).toEqual([
      'Søren Kjær_71_assignsubmission_file_feedback.pdf',
      'José Muñoz_72_assignsubmission_file_feedback.pdf',
    ]);
  });
});
