import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { savedCsv } from './support/downloads';
import { addClass, NO_MODELS, page, startDesktop, useDesktop } from './support/session';
import { button, openRoute, stat } from './support/steps';

const MARKUP = '<img src=x onerror=alert(1)>';
const RIGHT = { text: 'a', mark: 'correct' } as const;
const WRONG = { text: 'neon', mark: 'incorrect' } as const;

useDesktop('test', () => startDesktop({ env: NO_MODELS }));

test('the analysis shows the totals, points to a doubtful question, and follows the section', async () => {
  const places = [...Array(24).keys()];
  // The eight who do best on the first question choose B in the second.
  const { assignments } = addClass({
    students: [...places, 24].map((place) => ({ name: `Pupil ${place}`, section: place % 2 ? '9B' : '9A' })),
    assignments: [
      {
        questions: [
          { points: 23, answers: [...places.map((points) => ({ text: 'Words', points })), null] },
          {
            text: `Which gas? A) oxygen B) neon C) ${MARKUP}`,
            references: ['A'],
            kind: { name: 'choice' },
            answers: [...places.map((place) => (place < 16 ? RIGHT : WRONG)), null],
          },
        ],
      },
    ],
  });
  await openRoute(page, { screen: 'assignment-results', assignmentId: assignments[0].id });
  await button(page, 'Analysis').click();

  // (0 + 1 + … + 23 + 16) / 24
  await expect(stat(page, 'Mean')).toHaveText('12.17');
  await expect(page.getByText('Without a total: 1 absent.')).toBeVisible();
  await expect(page.getByText('7 of the 7 strongest students chose B.')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Choices' }).getByRole('listitem')).toHaveText([
    /Right\s+A\s+oxygen\s+16 of 24/,
    /B\s+neon\s+8 of 24/,
    /C\s+<img.*0 of 24/s,
  ]);
  expect((await savedCsv('Save How each question went as CSV'))[1]).toMatchObject({ question: 'Q2', correct: '16' });
  await expectAccessible(page);

  await page.getByRole('combobox', { name: 'Section', exact: true }).selectOption('9B');
  await expect(stat(page, 'Mean')).toHaveText('12.67');
  await expect(page.getByText('strongest students chose')).toBeHidden();

  await button(page, 'Open the answers to Q2').click();
  expect(await page.evaluate(() => history.state)).toMatchObject({
    screen: 'review',
    questionId: assignments[0].questions[1].id,
  });
});
