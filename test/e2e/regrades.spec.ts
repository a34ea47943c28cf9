import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { savedCsv } from './support/downloads';
import { allSaved, answerPanel } from './support/review';
import { addClass, app, NO_MODELS, page, press, startDesktop, useDesktop } from './support/session';
import { button, heading, openRoute, textbox, timelineInWords } from './support/steps';

const region = (name: string) => page.getByRole('region', { name, exact: true });
const inRegion = (name: string, buttonName: string) =>
  region(name).getByRole('button', { name: buttonName, exact: true });
const changedRows = () => page.getByRole('table', { name: 'Changed since the last export' }).locator('tbody tr');
const dialog = () => page.getByRole('dialog', { name: 'Reason for the change' });

async function giveReason(reason: string) {
  await expect(dialog().getByRole('textbox')).toBeFocused();
  await page.keyboard.type(reason);
  await press('Enter');
  await expect(dialog()).toBeHidden();
}

let record: ReturnType<typeof addClass>;
let assignmentId: string;

const openScript = (student: number, questionId?: number) =>
  openRoute(page, { screen: 'script', assignmentId, studentId: record.students[student].id, questionId });

test.describe.configure({ mode: 'serial' });

useDesktop('file', async () => {
  record = addClass({
    students: ['Ann Lee', 'Bo Ray', 'Cy Núñez'].map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            text: 'Why does a metal spoon feel cold?',
            points: 3,
            skills: ['Heat'],
            references: ['Metal conducts heat away from the hand.'],
            rubric: [
              { id: 'heat', text: 'Heat leaves the hand', points: 2, key: 'q' },
              { id: 'metal', text: 'Metal conducts', points: 1, key: 'w' },
              { id: 'cold', text: 'Cold flows in', points: -1, key: 't', comment: 'Only heat flows.' },
            ],
            answers: [
              { text: 'It conducts, and takes warmth from my fingers.', keyPoints: ['metal'] },
              { text: 'It is shiny.', mark: 'incorrect' },
              { text: 'It was in the drawer.', mark: 'incorrect' },
            ],
          },
          {
            text: 'Draw the circuit.',
            points: 2,
            answers: [{ text: '', status: 'paper', points: 1 }, { text: '', status: 'attachment', points: 2 }, ''],
          },
        ],
      },
      { questions: [{ answers: ['Yes', null, null] }] },
    ],
  });
  assignmentId = record.assignments[0].id;
  await startDesktop({ env: NO_MODELS });
});

test('an export counts once its file is saved, and not if the dialog is cancelled', async () => {
  await openRoute(page, { screen: 'export', assignmentId });
  await app!.evaluate(({ session }) => {
    session.defaultSession.once('will-download', (_event, item) => item.cancel());
  });
  await button(page, 'Answers CSV').click();
  await expect(button(page, 'Answers CSV')).toHaveAttribute('aria-busy', 'false');
  await expect(region('Changed since the last export')).toBeHidden();
  await savedCsv('Students CSV');
  await expect(region('Changed since the last export')).toContainText('What was exported is up to date.');
});

test('a regrade in the script takes a reason, and cancelling changes nothing', async () => {
  await openScript(0, record.assignments[0].questions[1].id);
  await expect(region('Q2')).toBeFocused();
  await expect(region('Q2')).toContainText('done on paper');
  await expect(timelineInWords(page)).toHaveText([/Heat: 0 of 1 right/]);

  const keyPoint = page.getByRole('checkbox', { name: 'Heat leaves the hand' });
  await keyPoint.click();
  await expect(dialog()).toBeVisible();
  await press('Escape');
  await expect(keyPoint).not.toBeChecked();
  await expect(region('Total')).toContainText('2/5');

  await keyPoint.click();
  await giveReason('Warmth means heat');
  await expect(region('Total')).toContainText('4/5');
  await expect(region('Reasons for changes')).toContainText(/Q1: 1 → 3.*Warmth means heat/s);
  await expect(timelineInWords(page)).toHaveText([/Heat: 1 of 1 right/]);

  await textbox(page, 'Points, out of 2').fill('2');
  await press('Enter');
  await expect(region('Total')).toContainText('5/5');
  await button(page, 'Undo').click();
  await expect(region('Total')).toContainText('4/5');
  await region('Q1').getByLabel('New comment').fill('Name the energy');
  await inRegion('Q1', 'Flag').click();
  await expect(inRegion('Q1', 'Flagged')).toBeVisible();
  await expect(region('Q1')).toContainText('Name the energy');
  await expectAccessible(page);
});

test('an overall comment outlasts leaving at once, and a student is found by name', async () => {
  await textbox(page, 'Overall comment').pressSequentially('Well argued');
  await openScript(1);
  await expect(region('Q2')).toContainText('A picture or file');
  await expect(textbox(page, 'Overall comment')).toHaveValue('');
  await page.getByRole('searchbox', { name: 'Find a student' }).fill('nunez');
  await press('Enter');
  await expect(heading(page, 'Cy Núñez')).toBeVisible();

  await button(page, 'Excuse or adjust').click();
  await page.getByRole('checkbox', { name: 'Excused' }).check();
  await button(page, 'Save').click();
  await giveReason('Was ill');
  await expect(region('Reasons for changes')).toContainText(/Total: 0 → no points.*Was ill/s);
  await button(page, 'Previous student').dblclick();
  await expect(textbox(page, 'Overall comment')).toHaveValue('Well argued');
});

test('the marking screen and the points grid ask once, and keep the reason in sight', async () => {
  const { questions, answers } = record.assignments[0];
  await openRoute(page, { screen: 'review', assignmentId, questionId: questions[0].id, answerId: answers[1].id });
  await expect(answerPanel(page)).toContainText('It is shiny.');
  await press('w');
  await dialog().getByRole('button', { name: 'Cancel' }).click();
  await expect(answerPanel(page)).toContainText('0/3');
  await press('w');
  await giveReason('Second look');
  await press('q');
  await expect(answerPanel(page)).toContainText('3/3');
  await expect(page.getByRole('note', { name: 'Reason for changes' })).toContainText('Second look');
  await allSaved(page);

  await openRoute(page, { screen: 'assignment-points', assignmentId });
  await expect(textbox(page, 'Ann Lee, Q1, out of 3')).toBeFocused();
  await press('Tab', '0', 'Enter');
  await giveReason('Added up wrongly');
  await press('1', 'Enter');
  await expect(page.getByRole('status').filter({ hasText: 'Saved: Bo Ray, Q2.' })).toBeVisible();
});

test('the Export screen lists what to send again, and saves a file of only those students', async () => {
  await openRoute(page, { screen: 'assignment', id: assignmentId });
  await button(page, 'See what changed').click();
  await expect(changedRows()).toHaveText([
    /Ann Lee.*2\/5 → 3\/5.*Q1: 1 → 3.*Q2: 1 → 0.*overall comment.*a spreadsheet.*Warmth means heat.*Added up wrongly/s,
    /Bo Ray.*2\/5 → 4\/5.*Second look.*Added up wrongly/s,
    /Cy Núñez.*0\/5 → Excused.*Was ill/s,
  ]);
  await expectAccessible(page);

  await button(page, 'Sent by hand: Cy Núñez').click();
  await button(page, 'Count as sent').click();
  await page.getByRole('checkbox', { name: 'Export only the 2 students who changed' }).check();
  expect(await savedCsv('Students CSV')).toMatchObject([
    { student: 'Ann Lee', total: '3', 'overall comment': 'Well argued' },
    { student: 'Bo Ray', total: '4', 'overall comment': '' },
  ]);
  await expect(changedRows()).toHaveCount(0);
});
