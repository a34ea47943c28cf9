import { expect, test } from '@playwright/test';
import { simulatedClass } from '../support/simulated-class';
import { weeklyQuizzes } from '../support/weekly-quizzes';
import { expectAccessible, expectOpaqueChart } from './support/checks';
import { save, savedCsv } from './support/downloads';
import { addClass, page, startDesktop, useDesktop } from './support/session';
import { button, heading, openRoute, timelineInWords } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const MARKUP = '<img src=x onerror=alert(1)>';

let classes: Record<'large' | 'small' | 'noSkills' | 'noMarks', string>;

const firstCell = () => page.getByRole('table', { name: 'Heat map' }).getByRole('cell').first();

useDesktop('file', async () => {
  const { seed } = simulatedClass(14, 12, 3);
  seed.students[0].name = '=Zoë';
  for (const { answers } of seed.assignments.flatMap(({ questions }) => questions)) {
    answers[0] = { text: 'Nearly', mark: 'partial' };
    answers.fill({ text: MARKUP, mark: 'incorrect' }, 1, 4);
  }
  seed.assignments[1].questions[5].skills = [];
  const single = (skills: string[]) => ({
    students: [{ name: 'Ana' }],
    assignments: [{ questions: [{ skills, answers: ['Unmarked'] }] }],
  });
  classes = {
    noSkills: addClass(single([])).id,
    noMarks: addClass(single(['Area'])).id,
    large: addClass(seed).id,
    small: addClass(simulatedClass(3, 4, 2).seed).id,
  };
  await startDesktop();
});

test('the heat map names its model, shows ranges, and follows the rule for partial marks', async () => {
  await openRoute(page, { screen: 'class-mastery', classId: classes.large });
  await page.getByText('Compare the methods').click();
  await expect(page.getByRole('group', { name: 'The methods compared' }).getByRole('row')).toHaveCount(4);
  await expect(firstCell()).toHaveAttribute('title', /likely \d+–\d+\), 0 of 4 right/);
  const strict = parseInt(await firstCell().innerText());
  await page.getByRole('combobox', { name: 'A partial mark counts as' }).selectOption({ label: 'Right' });
  await expect(firstCell()).toHaveAttribute('title', /4 of 4 right/);
  expect(parseInt(await firstCell().innerText())).toBeGreaterThan(strict);
  await expectAccessible(page);

  const rows = await savedCsv('Save Class by skill as CSV');
  expect(rows).toHaveLength(14 * 3);
  expect(rows[0]).toMatchObject({ student: "'=Zoë", skill: 'Fractions', attempts: '4', right: '4' });
  expect(Number(rows[0].low)).toBeLessThan(Number(rows[0].chance));
  await expectOpaqueChart(page, await save('Save Class by skill as PNG'));
  expect(await savedCsv('Save as a log')).toHaveLength(14 * 11);
});

test('a student has a timeline, and their name can be hidden', async () => {
  await firstCell().click();
  await expect(heading(page, '=Zoë')).toBeVisible();
  await expect(timelineInWords(page).first()).toHaveText(/Fractions: 4 of 4 right. \d+% now \(likely \d+–\d+\)/);
  await expect(page.getByRole('group', { name: 'Mark by mark' }).getByRole('row').nth(1)).toHaveText(
    /Quiz 1, question 1\s*Partial\s*Right\s*Fractions\s*\d+% \(likely/,
  );
  await expectAccessible(page);
  await page.getByRole('checkbox', { name: 'Hide names' }).check();
  await button(page, 'Next student').click();
  await expect(heading(page, 'Student 2')).toBeVisible();
  await expect(timelineInWords(page).first()).toContainText('0 of 4 right');
});

test('the note for the next lesson keeps answers as text, and prints alone', async () => {
  await button(page, 'Whole class').click();
  await button(page, 'What to reteach').click();
  const note = page.getByRole('article');
  await expect(note.getByText(MARKUP).first()).toBeVisible();
  await expect(note.getByRole('button', { name: 'Student 2', exact: true })).toHaveCount(3);
  await expect(note).not.toContainText('Pupil');
  await expectAccessible(page);

  await page.emulateMedia({ media: 'print' });
  await expect(note).toBeVisible();
  await expect(page.getByRole('navigation')).toBeHidden();
  await expect(button(page, 'Print')).toBeHidden();
  await page.emulateMedia({ media: 'screen' });

  await button(page, 'Add skills to Quiz 2').click();
  expect(await page.evaluate(() => history.state.screen)).toBe('assignment');
});

test('a class with too few marks gets plain counts', async () => {
  await openRoute(page, { screen: 'class-mastery', classId: classes.small });
  await expect(page.getByText('So far 3 students have')).toBeVisible();
  await expect(firstCell()).toHaveText(/^\s*\d\/2\s*$/);
});

test('a class with no skills or no marks is led to what it lacks', async () => {
  await openRoute(page, { screen: 'class-mastery', classId: classes.noSkills });
  await button(page, 'Add skills to Quiz 1').click();
  await expect(heading(page, 'Quiz 1')).toBeVisible();
  await openRoute(page, { screen: 'reteach', classId: classes.noMarks });
  await button(page, 'Mark Quiz 1').click();
  expect(await page.evaluate(() => history.state.screen)).toBe('review');
});

test('a class that forgets is shown as of any date, and says that time is counted', async () => {
  const asOf = page.getByLabel('As of');
  await openRoute(page, { screen: 'class-mastery', classId: addClass(weeklyQuizzes('fading').seed).id });
  await expect(page.getByText('Time is counted.')).toBeVisible();
  const latest = await firstCell().innerText();
  await asOf.fill('2026-05-01');
  await expect.poll(async () => parseInt(await firstCell().innerText())).toBeLessThan(parseInt(latest));
  const later = parseInt(await firstCell().innerText());
  expect((await savedCsv('Save Class by skill as CSV'))[0].as_of).toMatch(/^2026-05-0[12]T/);

  await firstCell().click();
  await expect(timelineInWords(page).first()).toContainText(new RegExp(`${later}% on .*May.*2026`));
  await expectAccessible(page);
  const last = (await savedCsv('Save Mastery timeline as CSV')).at(-1);
  expect(last).toMatchObject({ correct: '', as_of: expect.stringMatching(/^2026-05-0[12]T/) });

  await button(page, 'Whole class').click();
  await button(page, 'What to reteach').click();
  await expect(page.getByRole('article')).toContainText(/as of .*May.*Time is counted/s);
  await asOf.fill('2025-01-01');
  await expect(page.getByText('No marks by that date')).toBeVisible();
  await button(page, 'Latest').click();
  await expect(page.getByRole('article')).toContainText(/as of .*Mar/);
});
