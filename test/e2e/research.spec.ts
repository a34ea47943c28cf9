import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { COPIED_SKILL, logWithCopies, meanAucOverFolds, predictionsIn } from '../support/predictions';
import { expectAccessible } from './support/checks';
import { save, savedText } from './support/downloads';
import { errors, page, scratch, server, startInBrowser, useBrowser } from './support/session';
import { button, goTo, heading, pickFiles, settled, startTraining, stat, storeAs, textbox } from './support/steps';

// One researcher's session: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

/** The same students as in `logWithCopies`, by their ids, with scores of 3, 6 and 9 in equal numbers. */
const SCORES = ['student,skill,correct']
  .concat(
    Array.from({ length: 480 }, (_, row) => `s${row % 40},${row % 7 < 3 ? 'Adding' : 'Ratio'},${3 + 3 * (row % 3)}`),
  )
  .join('\n');

const choice = (name: string) => page.getByRole('combobox', { name, exact: true });
const shownIn = (name: string) => choice(name).locator('option:checked');
const passMark = () => page.getByRole('spinbutton', { name: 'Pass mark' });
const toasts = () => page.getByRole('complementary', { name: 'Messages' }).locator('.toast');

async function openStudy(path: string): Promise<void> {
  await goTo(page, 'Studies');
  await page.locator('input[type=file]').setInputFiles(path);
}

useBrowser('file');

test('a click on Store straight after typing a pass mark never stores the one before', async () => {
  await pickFiles(page, scratch.write('scores.csv', SCORES));
  await passMark().fill('5');
  await expect(page.getByRole('main')).toContainText('67%');
  await settled(page);
  await passMark().fill('8');
  await button(page, 'Store data set').click({ force: true });
  await expect(page.getByRole('main')).toContainText('33%');
  await storeAs(page, 'Scores');
  await expect(page.getByRole('main')).toContainText('33%');
});

test('a run says that it scored copies, and its saved predictions give both of its figures', async () => {
  await pickFiles(page, scratch.write('copies.csv', logWithCopies()));
  await storeAs(page, 'Copies');
  await goTo(page, 'Training');
  await choice('Model').selectOption({ label: 'Logistic regression' });
  await choice('Protocol').selectOption({ label: 'Ghosh et al. (2020)' });
  await page.reload();
  await expect(shownIn('Model')).toHaveText('Logistic regression');
  await expect(shownIn('Protocol')).toHaveText('Ghosh et al. (2020)');
  await startTraining(page, {}, [4, 5]);
  await expect(page.getByText(/^mean over 3 folds, SD/)).toBeVisible();
  await expect(page.getByRole('note')).toContainText('96 are copies');
  await expectAccessible(page);

  const rows = predictionsIn(await savedText('Save predictions'));
  await expect(stat(page, 'Test AUC')).toHaveText(meanAucOverFolds(rows).toFixed(4));
  const originals = rows.filter(({ skill }) => skill !== COPIED_SKILL);
  await expect(stat(page, 'AUC without copies')).toHaveText(meanAucOverFolds(originals).toFixed(4));

  await button(page, 'Break down').click();
  const slices = page.getByRole('table', { name: 'Scores by slice' });
  await choice('Divide by').selectOption({ label: 'Skill' });
  await expect(slices.getByRole('row', { name: COPIED_SKILL }).getByRole('cell').first()).toHaveText('96');
  await expectAccessible(page);
  expect(await savedText('Save Where it fails as CSV')).toMatch(/^.by,slice,count,.*\r\nall,All,384,student,24,/);
  await choice('Predictions of').selectOption({ label: 'Fold 2' });
  await expect(slices).toBeHidden();
});

test('an exported model predicts a data set', async () => {
  const model = await save('Export model');
  await goTo(page, 'Data sets');
  await page.getByRole('main').getByRole('button', { name: 'Copies', exact: true }).click();
  await expect(button(page, 'Choose a model file')).toBeVisible();
  const [saved] = await Promise.all([
    page.waitForEvent('download'),
    page.locator('input[type=file]').setInputFiles(model),
  ]);
  expect(readFileSync(await saved.path(), 'utf8')).toMatch(/^student,step,skill,correct,predicted\ns0,0,/);
  await expectAccessible(page);
});

test("a list shows the run in use once its placeholder has gone, and another class's students are unseen", async () => {
  await goTo(page, 'Training');
  await choice('Model').selectOption({ label: 'BKT' });
  await startTraining(page, {});
  await expect(stat(page, 'Test AUC')).toBeVisible();

  await goTo(page, 'Model mastery');
  await expect(page.getByRole('table', { name: 'Heat map' })).toContainText('Trained on');
  await choice('Data set').selectOption({ label: 'Scores' });
  await expect(shownIn('Model from the run')).toHaveText('None made from this data set');
  await choice('Model from the run').focus();
  await page.keyboard.press('ArrowDown');
  const students = page.getByRole('table', { name: 'Heat map' }).getByRole('button');
  await expect(students).toHaveText(Array(40).fill(/Unseen/));
  await expect(shownIn('Model from the run')).toHaveText(/^BKT on Copies/);
});

test("a study's rows are named for their models, and its form outlasts leaving and a reload", async () => {
  await goTo(page, 'Studies');
  await button(page, 'Tracing study').click();
  await expect(textbox(page, 'Name of row 1')).toHaveValue('BiDKT');
  await choice('Model of row 1').selectOption({ label: 'BKT' });
  await expect(textbox(page, 'Name of row 1')).toHaveValue('BKT');
  await choice('Another model').selectOption({ label: 'DKT' });
  await button(page, 'Add: another model').click();
  await textbox(page, 'Name of row 2').fill('Ours');
  await choice('Model of row 2').selectOption({ label: 'Logistic regression' });
  await textbox(page, 'Folds to run').fill('1, 2');
  await page.getByRole('checkbox', { name: 'Scores' }).check();
  await choice('Protocol for Copies').selectOption({ label: 'Ghosh et al. (2020)' });

  await goTo(page, 'Runs');
  await goTo(page, 'Studies');
  await button(page, 'Tracing study').click();
  await page.reload();
  await expect(textbox(page, 'Name of row 2')).toHaveValue('Ours');
  await expect(page.getByText('8 runs', { exact: true })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Start the study').click();
  await expect(button(page, 'Rerun')).toBeVisible();
  expect(await savedText('Save Results as LaTeX')).toMatch(/Copies, without copies.*\n +BKT & .*\n +Ours & /s);
  scratch.write('study.json', await savedText('Study file'));
  await button(page, 'Rerun').click();
  await expect(page.getByText('The rerun matched')).toBeVisible();

  await goTo(page, 'Studies');
  await button(page, 'Tracing study').click();
  await expect(textbox(page, 'Name of row 1')).toHaveValue('BiDKT');
  await textbox(page, 'Name of row 1').fill('Dropped');
  await page.reload();
  await button(page, 'Start afresh').click();
  await expect(textbox(page, 'Name of row 1')).toHaveValue('BiDKT');
  await page.reload();
  await expect(textbox(page, 'Name of row 1')).toHaveValue('BiDKT');
  await expect(button(page, 'Start afresh')).toBeHidden();
});

test('a model can be set as published, for a run and for a row of a study', async () => {
  const width = () => page.getByRole('spinbutton', { name: 'Width', exact: true });
  await goTo(page, 'Training');
  await choice('Model').selectOption({ label: 'DKT' });
  await choice('Preset').selectOption({ label: 'As published' });
  await expect(width()).toHaveValue('200');
  await width().fill('8');
  await page.reload();
  await expect(shownIn('Preset')).toHaveText('As published');
  await expect(page.getByText(/^DKT as published, /)).toBeVisible();
  await expectAccessible(page);
  await choice('Model').selectOption({ label: 'AKT' });
  await expect(width()).toHaveValue('64');

  await goTo(page, 'Studies');
  await button(page, 'Tracing study').click();
  await choice('Model of row 1').selectOption({ label: 'PFA' });
  await textbox(page, 'Folds to run').fill('1');
  await button(page, 'Settings of PFA').click();
  await choice('Preset').selectOption({ label: 'As published' });
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(textbox(page, 'Name of row 1')).toHaveValue('PFA (as published)');
  await button(page, 'Start the study').click();
  await expect(button(page, 'Rerun')).toBeVisible();
  const { arms } = JSON.parse(await savedText('Study file'));
  expect(arms).toMatchObject([{ preset: 'as-published', settings: { intercept: false } }]);
});

test('a failure takes the place of the one before, and is in plain words', async () => {
  await goTo(page, 'Runs');
  await page.getByRole('table').getByRole('button', { name: 'BKT on Copies', exact: true }).click();
  await expect(stat(page, 'Test AUC')).toBeVisible();
  await settled(page);
  await server.stop();
  for (let click = 0; click < 4; click++) await button(page, 'Save predictions').click();
  await expect(toasts()).toHaveText(['Tracemark is no longer running, so this was not done.']);
  errors.length = 0;
});

test('a reviewer gives the raw files, and is told whether the rerun matched', async () => {
  await startInBrowser({ home: scratch.path('reviewer') });
  await openStudy(scratch.path('study.json'));
  await expect(page.getByText('This study needs its data')).toBeVisible();
  await expectAccessible(page);
  await page.locator('input[type=file]').setInputFiles(['scores.csv', 'copies.csv'].map((name) => scratch.path(name)));
  await expect(heading(page, 'New study')).toBeVisible();
  await button(page, 'Start').click();
  await expect(page.getByText('The rerun matched')).toBeVisible();

  const study = JSON.parse(readFileSync(scratch.path('study.json'), 'utf8'));
  study.results['BKT, Copies, fold 1, seed 1'] = [0.37];
  await openStudy(scratch.write('edited.json', JSON.stringify(study)));
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText(/The rerun did not match.*0\.3700 in the file/s);
});

test('an import lists the columns that it keeps and leaves out, and takes corrections to them', async () => {
  const rows = Array.from({ length: 60 }, (_, row) =>
    [
      `s${row % 6}`,
      'Adding',
      Math.floor(row / 12),
      row % 5 ? 1 : 0,
      900 + 70 * row,
      row % 5,
      4,
      'North',
      row % 2,
    ].join(),
  );
  const header = 'student,skill,day,correct,response_time,hint_count,hint_total,school,track';
  await pickFiles(page, scratch.write('context.csv', [header, ...rows].join('\n')));
  const [kept, leftOut] = [/\(student\)/, /hint_total/].map((hasText) =>
    page.getByRole('definition').filter({ hasText }),
  );
  await expect(kept).toContainText('response_time (duration)');
  await expect(leftOut).toHaveText('hint_total, track');
  await choice('Group').selectOption({ label: 'track' });
  await choice('Unit of times').selectOption({ label: 'Weeks' });
  await expect(page.getByRole('main')).toContainText('Times count weeks, as chosen.');
  await expectAccessible(page);
  await storeAs(page, 'Context');
  await expect(leftOut).toHaveText('hint_total, school');
});
