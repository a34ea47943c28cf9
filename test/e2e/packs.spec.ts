import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { answerList } from './support/review';
import { addClass, NO_MODELS, page, press, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, goTo, heading, openRoute, sidebar, textbox } from './support/steps';

const dialogButton = (name: string) => page.getByRole('dialog').getByRole('button', { name, exact: true });
const toast = (text: string) => page.getByText(text).first();

useBrowser('file', () => undefined);

test('a pack is handed out, marked in another workspace, sent back, and listed when a student is deleted', async () => {
  const { id: classId, assignments } = addClass({
    students: ['Annika Voss', 'Bartek Oyelaran', 'Chiara Quispe'].map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            text: 'Why does a metal spoon feel colder than a wooden spoon?',
            references: ['Metal conducts heat away from the hand faster.'],
            answers: ['It draws the warmth out of my fingers', 'Annika told me that cold gets in', ''],
          },
          {
            text: 'What does a plant make?',
            references: ['It makes sugar and oxygen'],
            answers: ['Sugar', 'Soil', 'Air'],
          },
        ],
      },
    ],
  });
  await startInBrowser({ env: NO_MODELS });
  await openRoute(page, { screen: 'team', assignmentId: assignments[0].id });
  await textbox(page, 'Your name').fill('Dr Lead');
  await page.getByLabel('Share out').selectOption({ label: 'By question' });
  await textbox(page, 'Name of marker 1').fill('Assistant');
  await button(page, 'Remove marker 2').click();
  await button(page, 'Take a share myself').click();
  await page.getByLabel('Overlap (%)').fill('0');
  await expect(page.getByText('5 answers go out.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Masked names' })).toContainText('Annika');
  await expectAccessible(page);
  await button(page, 'Hand out').click();
  const pack = readFileSync(await save('Save the pack for Assistant'));
  await button(page, 'Mark my share').click();
  await expect(page.getByText('0 of 3 marked')).toBeVisible();

  await startInBrowser({ home: scratch.path('marker'), env: NO_MODELS });
  await expect(sidebar(page)).not.toContainText('Marking packs');
  await dropFiles(page, scratch.write('cut.csv', pack.subarray(0, 500)));
  await expect(toast('cut.csv is damaged: it is cut short')).toBeVisible();
  await dropFiles(page, scratch.write('ATT00001.txt', pack));
  await expect(heading(page, 'Marking packs')).toBeVisible();
  await button(page, 'Send back').click();
  await expect(page.getByRole('dialog')).toContainText('2 answers have no mark yet');
  await dialogButton('Cancel').click();
  await button(page, 'Mark').click();
  await expect(page.getByText('[name] told me that cold gets in').first()).toBeVisible();
  await expect(page.getByRole('button', { name: /^Edit/ })).toHaveCount(0);
  await press('e');
  await expect(page.getByText('Only the lead can change the question.').first()).toBeVisible();
  await press('1', '3');
  await page.getByRole('button', { name: 'Go on to send the marks back' }).click();
  await expect(page.getByText('2 of 2 marked')).toBeVisible();
  const returned = scratch.write('winmail.dat', readFileSync(await save('Send back')));
  await expect(page.getByText(/^Sent back /)).toBeVisible();
  await expectAccessible(page);
  await dropFiles(page, returned);
  await expect(toast('which this workspace does not have')).toBeVisible();

  await button(page, 'Review marks').click();
  await expect(heading(page, /^Question/)).toBeVisible();
  // A key that is pressed while the question is opening is not used.
  await expect(answerList(page)).toBeFocused();
  await press('Home', '2');
  await button(page, 'Go to the pack').click();
  await expect(page.getByText('The marks have changed since you sent them back')).toBeVisible();
  await goTo(page, 'Home');
  await button(page, 'Open the pack Quiz 1').click();
  await button(page, 'Remove the pack').click();
  await expect(page.getByRole('dialog')).toContainText('marks that you have not sent back');
  await page.getByLabel('Erase it from the backups too').check();
  await dialogButton('Erase for good').click();
  await expect(page.getByText('No packs')).toBeVisible();

  await startInBrowser({ env: NO_MODELS });
  await dropFiles(page, returned);
  await expect.poll(() => page.evaluate(() => history.state?.screen)).toBe('team');
  await openRoute(page, { screen: 'class-privacy', classId });
  await page.getByLabel('Who to delete').selectOption({ label: 'The whole class' });
  const listed = page.getByRole('list', { name: 'Packs that were handed out' });
  await expect(listed).toContainText(/Quiz 1, to Assistant, .* without\s+names/);
  await button(page, 'Delete for good…').click();
  await dialogButton('Delete for good').click();
  await expect(page.getByText('This list is shown only now.')).toBeVisible();
  await expect(listed.getByRole('listitem')).toHaveText([/Assistant/]);
});
