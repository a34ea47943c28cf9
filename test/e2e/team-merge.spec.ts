import { writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { packFor } from '../features/team/returned';
import { expectAccessible } from './support/checks';
import { addClass, NO_MODELS, page, press, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, openRoute, stat } from './support/steps';

useBrowser('test', () => startInBrowser({ env: NO_MODELS }));

const card = (name: string) => page.getByRole('region', { name, exact: true });
const side = (name: string) => card('Conflicts').getByRole('group', { name, exact: true });

const rubric = [
  { id: 'heat', text: 'Heat leaves the hand', points: 1, key: 'q' },
  { id: 'metal', text: 'Metal conducts better than wood', points: 2, key: 'w' },
];
const METAL = ['Metal takes heat from your hand faster.', 'It conducts.', 'Cold flows into you.', 'It is shiny.'];

test('returned files are previewed, merged, settled by keyboard and undone', async () => {
  const [assignment] = addClass({
    students: ['Ada Orr', 'Bea Ito', 'Cal Rao', 'Dev Quill'].map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            text: 'Why does metal feel cold?',
            points: 3,
            references: ['It conducts heat away.'],
            rubric,
            answers: METAL,
          },
          { text: 'Why does ice float?', points: 2, answers: ['It is less dense.', 'It is light.', 'Air.', ''] },
        ],
      },
    ],
  }).assignments;
  const assignmentId = assignment.id;
  const ticked = (keyPoints: string[], ...comments: string[]) => ({ keyPoints, comments });
  const ann = packFor(assignment, 'Ann', scratch.path('')).send({
    0: ticked(['heat', 'metal'], 'Clear and complete.'),
    1: ticked(['metal']),
    2: ticked([]),
    3: ticked([]),
  });
  const bob = packFor(assignment, 'Bob', scratch.path('')).send(
    { 0: ticked(['heat'], 'Say why metal is faster.'), 1: ticked([]), 2: ticked(['heat']), 3: ticked([]), 4: 2, 5: 1 },
    ({ questions }) => (questions[1].digests.references = '0'.repeat(24)),
  );
  const damaged = scratch.path('Cy.tracemark-marks');
  writeFileSync(damaged, '{ "type": "tracemark-returned-marks", "form');

  await openRoute(page, { screen: 'assignment', id: assignmentId });
  await button(page, 'Team').click();
  await dropFiles(page, ann, bob, damaged);
  await expect(card('What will change')).toContainText('3 answers will be in conflict');
  await expect(card('Files')).toContainText('Question 2, 2 marks. Since the pack was made, the references changed.');
  await expect(card('Files')).toContainText('Cy.tracemark-marks is damaged');
  await expectAccessible(page);
  await button(page, 'Merge 2 files').click();

  await expect(side('Ann')).toContainText('Clear and complete.');
  await expect(side('Bob')).toContainText('1/3');
  await expect(page.getByRole('group', { name: 'The conflict' })).toBeFocused();
  await expect(page.getByRole('row', { name: /Ann and Bob/ })).toContainText('Ann, by 0.75 points an answer');
  await button(page, 'One by one: Question 2, 2 marks from Bob').click();
  await expectAccessible(page);
  await button(page, 'Take all: Question 2, 2 marks from Bob').click();
  await expect(button(page, 'Choose again: mark 1')).toBeVisible();

  await button(page, 'Settle many at once').click();
  await button(page, 'Settle').click();
  await expect(card('Conflicts')).toContainText('All settled');
  await press('z');
  await expect(card('Conflicts')).toContainText('3 answers to settle');
  await press('2');
  await expect(card('Conflicts')).toContainText(METAL[1]);
  await press('z');
  await expect(card('Conflicts')).toContainText(METAL[0]);
  await press('1');
  await expect(card('Conflicts')).toContainText(METAL[1]);
  await press('w', 'p', '1', '.', '5', 'Enter');
  await expect(card('Conflicts')).toContainText('1 answer to settle');

  await button(page, 'Open in marking').click();
  await expect(page.getByText('This is one of them: Ann gave 0/3 and Bob gave 1/3.')).toBeVisible();
  await expect(page.getByText(/^Suggestion:/).first()).toBeVisible();
  await press('a');
  await expect(page.getByText('There are no suggestions to accept.')).toBeVisible();
  await openRoute(page, { screen: 'export', assignmentId });
  await expect(page.getByText('Conflicts wait on 1 answer.')).toBeVisible();
  const [, { id: answerId }] = assignment.answers.slice(2);
  await openRoute(page, { screen: 'review', assignmentId, questionId: assignment.questions[0].id, answerId });
  await expect(page.getByText('0/3, marked by Ann and Bob')).toBeVisible();
  await button(page, 'Settle the conflicts').click();

  await button(page, 'Undo the merge from Bob').click();
  await expect(page.getByRole('dialog')).toContainText('2 answers will no longer have a mark.');
  await button(page, 'Undo the merge').click();
  await expect(card('Merges')).toContainText('Undone');
  await page.getByRole('checkbox', { name: 'Show settled (2)' }).check();
  await openRoute(page, { screen: 'assignment', id: assignmentId });
  await expect(stat(page, 'Marked')).toHaveText('4');
});

test('confirming all the rulings passes over a conflict', async () => {
  const question = { text: 'Which?', references: ['B'], kind: { name: 'choice' as const }, answers: ['B', 'B', 'B'] };
  const [assignment] = addClass({
    students: ['Ada Orr', 'Bea Ito', 'Cal Rao'].map((name) => ({ name })),
    assignments: [{ questions: [question] }],
  }).assignments;
  const files = ['Ann', 'Bob'].map((name, points) => packFor(assignment, name, scratch.path('')).send({ 0: points }));
  await dropFiles(page, ...files);
  await button(page, 'Merge 2 files').click();
  await button(page, 'Open in marking').click();
  await page.getByRole('button', { name: /^Confirm 2 answers/ }).click();
  await expect(page.getByText('2 of 3 marked')).toBeVisible();
  await button(page, 'Settle the conflicts').click();
  await expect(card('Conflicts')).toContainText('1 answer to settle');
});
