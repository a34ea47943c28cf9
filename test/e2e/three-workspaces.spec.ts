import { mkdirSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { seedClass } from '../support/seed-class';
import { save, savedCsv } from './support/downloads';
import { allSaved, answerPanel } from './support/review';
import { addClass, NO_MODELS, page, press, scratch, startDesktop, useDesktop } from './support/session';
import { button, dropFiles, goTo, heading, openRoute, settled, sidebar, textbox } from './support/steps';

const STUDENTS = ['Ada Orr', 'Bea Ito', 'Cal Rao', 'Dev Quill', 'Eve Sato'];
/** Each answer with its points. Ann has this question, and Bob gives ½ to any answer of it that he marks too. */
const METAL = {
  'Metal conducts heat away from your hand quickly.': 3,
  'Warmth leaves the fingers.': 2,
  'It is a good conductor.': 1,
  'Cold flows into you.': 0,
};
/** Bob has this one, and Ann agrees with him. */
const ICE = {
  'Ice has a lower density than water.': 2,
  'The molecules spread apart on freezing.': 1.5,
  'There is air trapped inside.': 0,
  'It is lighter.': 1,
};

const card = (name: string) => page.getByRole('region', { name, exact: true });

/** Opens the pack beside a class of the marker's own, gives each answer its points, and returns the file to send back. */
async function markPack(marker: string, pack: string, points: Record<string, number>) {
  const home = scratch.path(marker);
  mkdirSync(home);
  seedClass(home, { students: [{ name: 'Own Pupil' }], assignments: [{ questions: [{ answers: ['Unmarked'] }] }] });
  await startDesktop({ home, env: NO_MODELS });
  await dropFiles(page, pack);
  await expect(page.getByText('0 of 6 marked')).toBeVisible();
  await button(page, 'Mark').click();
  for (const question of [1, 2]) {
    await expect(heading(page, `Question ${question} of 2`)).toBeVisible();
    await page.getByText('Suggested by').waitFor();
    await settled(page);
    const isOwn = (question === 1) === (marker === 'Ann');
    for (let left = isOwn ? 4 : 2; left > 0; left--) {
      const shown = await answerPanel(page).innerText();
      // Similar answers are shown too, below the current one.
      const [current] = Object.keys(points)
        .filter((text) => shown.includes(text))
        .sort((a, b) => shown.indexOf(a) - shown.indexOf(b));
      await press('p', ...String(points[current]), 'Enter');
      await allSaved(page);
      await settled(page);
    }
    if (question === 1) await press('n');
  }
  await goTo(page, 'Marking packs');
  await expect(page.getByText('6 of 6 marked')).toBeVisible();
  await expect(sidebar(page).getByRole('link')).toHaveText([/Year 9/]);
  return save('Send back');
}

async function exportedTotals(assignmentId: string) {
  await openRoute(page, { screen: 'export', assignmentId });
  return (await savedCsv('Students CSV')).map(({ total }) => total);
}

useDesktop('test', () => undefined);

test('a lead and two markers hand out, mark, merge, settle the conflicts and export', async () => {
  const [{ id: assignmentId }] = addClass({
    students: STUDENTS.map((name) => ({ name })),
    assignments: [
      {
        questions: [
          {
            text: 'Why does metal feel cold?',
            points: 3,
            references: ['It carries heat off the skin.'],
            answers: [...Object.keys(METAL), ''],
          },
          {
            text: 'Why does ice float?',
            points: 2,
            references: ['It is less dense.'],
            answers: [...Object.keys(ICE), ''],
          },
          {
            text: 'Name the process.',
            points: 1,
            answers: [1, 0, 1, 0, 1].map((points) => ({ text: points ? 'Melting' : 'Boiling', points })),
          },
        ],
      },
    ],
  }).assignments;
  await startDesktop({ env: NO_MODELS });
  await openRoute(page, { screen: 'assignment', id: assignmentId });
  await button(page, 'Team').click();
  await textbox(page, 'Your name').fill('Dr Lead');
  await page.getByLabel('Share out').selectOption({ label: 'By question' });
  await textbox(page, 'Name of marker 1').fill('Ann');
  await textbox(page, 'Name of marker 2').fill('Bob');
  await page.getByLabel('Overlap (%)').fill('50');
  await expect(page.getByText(/^8 answers go out/)).toBeVisible();
  await button(page, 'Hand out').click();
  const annsPack = await save('Save the pack for Ann');
  const bobsPack = await save('Save the pack for Bob');

  const halves = Object.fromEntries(Object.keys(METAL).map((text) => [text, 0.5]));
  const fromAnn = await markPack('Ann', annsPack, { ...METAL, ...ICE });
  const fromBob = await markPack('Bob', bobsPack, { ...halves, ...ICE });

  await startDesktop({ env: NO_MODELS });
  await dropFiles(page, fromBob, fromAnn);
  await button(page, 'Merge 2 files').click();
  await expect(card('Conflicts')).toContainText('2 answers to settle');
  await expect(card('Agreement').getByRole('row', { name: /Ann and Bob/ })).toContainText('50%');
  expect((await exportedTotals(assignmentId)).filter((total) => total === '')).toHaveLength(2);

  await button(page, 'Settle the conflicts').click();
  await button(page, 'Take Ann’s mark').click();
  await expect(card('Conflicts')).toContainText('1 answer to settle');
  await button(page, 'Take Ann’s mark').click();
  await expect(card('Conflicts')).toContainText('All settled');

  // 3 + 2 + 1, 2 + 1.5 + 0, 1 + 0 + 1, 0 + 1 + 0, and two blanks + 1.
  const totals = ['6', '3.5', '2', '1', '1'];
  expect(await exportedTotals(assignmentId)).toEqual(totals);
  const markers = (await savedCsv('Answers CSV')).map(({ marker }) => marker);
  const count = (name: string) => markers.filter((marker) => marker === name).length;
  expect(['Ann', 'Bob', 'Ann; Bob', 'Dr Lead'].map(count)).toEqual([4, 2, 2, 5]);

  await dropFiles(page, fromAnn, fromBob);
  await expect(card('Files')).toContainText(/Already merged.*Already merged/s);
  expect(await exportedTotals(assignmentId)).toEqual(totals);
});
