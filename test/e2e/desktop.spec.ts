import { basename } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectOpaqueChart } from './support/checks';
import { save, savedCsv } from './support/downloads';
import { CLASS, classLog, pupil, readCsv } from './support/files';
import { app, errors, page, scratch, startDesktop, useDesktop } from './support/session';
import {
  button,
  goTo,
  heading,
  jobTray,
  pickFiles,
  startTraining,
  stat,
  storeAs,
  timelineInWords,
} from './support/steps';

// One user's session: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const SKILLS = ['Counting', 'Adding', '=SUM(A1)', 'Fractions'];
const RUN = 'BiDKT on Year 7';

let testAuc: string;

const utilityProcesses = () =>
  app!.evaluate(async ({ app }) =>
    app.getAppMetrics().flatMap(({ serviceName, pid }) => (serviceName?.includes('NodeService') ? [pid] : [])),
  );

async function expectMoreEpochs() {
  const epoch = async () => Number(await stat(page, 'Epoch').innerText()) || 0;
  const before = await epoch();
  await expect.poll(epoch).toBeGreaterThan(before);
}

useDesktop('file');

test('the window is sandboxed and isolated, and runs no script that is put into it', async () => {
  await expect(heading(page, 'See what each student knows')).toBeVisible();
  const preferences = await app!.evaluate(async ({ webContents }) => {
    const [contents] = webContents.getAllWebContents();
    return (contents as unknown as { getLastWebPreferences(): object }).getLastWebPreferences();
  });
  expect(preferences).toMatchObject({ sandbox: true, contextIsolation: true, nodeIntegration: false });
  expect(await page.evaluate(() => ['require', 'process', 'Buffer'].filter((name) => name in window))).toEqual([]);

  await page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.title = "ran"';
    document.body.append(script);
  });
  await expect.poll(() => errors.join()).toContain("script-src 'self'");
  expect(await page.title()).not.toBe('ran');
  errors.length = 0;
});

test('a refused file shows the line and the cause, and stores nothing', async () => {
  await pickFiles(page, scratch.write('broken.csv', 'student,skill,correct\na,Adding,1\nb,"Adding,0\nc,Adding,1\n'));
  await expect(page.getByRole('alert')).toContainText(/line 3 .*quote/i);
  await expect(button(page, 'Store data set')).toBeDisabled();
  await button(page, 'Discard').click();
  await expect(jobTray(page)).toBeHidden();
  await page.reload();
  await expect(page.getByRole('heading', { name: 'Drop a log here' })).toBeVisible();
});

test('a log is previewed, stored, trained on and scored', async () => {
  await pickFiles(page, scratch.write('year-7.csv', `${classLog(SKILLS)}\r\n${pupil(0)},,1`));
  await expect(stat(page, 'Interactions')).toHaveText('1,200');
  await expect(stat(page, 'Students')).toHaveText(`${CLASS.students}`);
  await expect(page.getByRole('row', { name: /Dropped/ })).toContainText(/skill.*year-7.csv: 1202/is);
  await storeAs(page, 'Year 7');

  await button(page, 'Train').click();
  await page.getByRole('spinbutton', { name: 'Attention heads' }).fill('3');
  await expect(page.getByRole('alert')).toContainText('must divide the width');
  await expect(button(page, 'Start training')).toBeDisabled();
  await startTraining(page, { 'Attention heads': 2, 'Most epochs': 25, 'Learning rate': 0.01 }, [3, 4, 5]);

  await expect(stat(page, 'Protocol')).toHaveText('strict');
  testAuc = await stat(page, 'Test AUC').innerText();
  expect(Number(testAuc)).toBeGreaterThan(0.7);
  await expect(page.getByRole('row', { name: /^Mean/ })).toContainText(testAuc);
  await expect(stat(page, 'Responses scored')).toHaveText('480');

  expect(await savedCsv('Save predictions')).toHaveLength(480);
  await expectOpaqueChart(page, await save('Save ROC curve as PNG'));
});

test('the heat map opens a timeline, whose picture and numbers can be saved', async () => {
  await button(page, 'See mastery').click();
  const firstRow = page.getByRole('row', { name: pupil(0) });
  await expect(firstRow.getByRole('cell').last()).toContainText('Not practised');
  const counting = (await firstRow.getByRole('cell').first().innerText()).trim();

  await firstRow.getByRole('cell').first().click();
  await expect(heading(page, pupil(0))).toBeVisible();
  await expect(timelineInWords(page).first()).toHaveText(`Counting: 8 of 8 right. ${counting}% now`);
  await page.getByRole('checkbox', { name: 'Fractions' }).check();
  await expect(timelineInWords(page).last()).toHaveText('Fractions: Not practised.');

  await expectOpaqueChart(page, await save('Save Mastery timeline as PNG'));
  const rows = await savedCsv('Save Mastery timeline as CSV');
  expect(new Set(rows.map(({ skill }) => skill))).toEqual(new Set(['Counting', 'Adding', "'=SUM(A1)", 'Fractions']));
  expect(rows.filter(({ correct }) => correct !== '')).toHaveLength(CLASS.responses);
  expect(Number(rows.findLast(({ skill }) => skill === 'Counting')!.chance) * 100).toBeCloseTo(Number(counting), 0);

  await button(page, 'Next student').click();
  await expect(heading(page, pupil(1))).toBeVisible();
});

test('hidden names are on no screen and in no saved file', async () => {
  const expectNameless = async (buttonName: string, rows: number) => {
    await expect(page.getByRole('main')).not.toContainText('pupil');
    const path = await save(buttonName);
    const saved = readCsv(path);
    expect(saved).toHaveLength(rows);
    expect(basename(path) + JSON.stringify(saved)).not.toContain('pupil');
  };

  await page.getByRole('checkbox', { name: 'Hide names' }).check();
  await expect(heading(page, 'Student 2')).toBeVisible();
  await expectNameless('Save Mastery timeline as CSV', SKILLS.length * (CLASS.responses + 1));
  await button(page, 'Whole class').click();
  await expect(page.getByRole('row', { name: 'Student 40' })).toBeVisible();
  await expectNameless('Save all pages as CSV', CLASS.students * SKILLS.length);
  await goTo(page, 'Runs');
  await button(page, RUN).click();
  await expectNameless('Save predictions', 480);
});

test('the window answers during training, and outlives the training process', async () => {
  await goTo(page, 'Training');
  await expect(button(page, 'Start training')).toBeEnabled();
  const others = await utilityProcesses();
  await startTraining(page, { 'Most epochs': 10_000, Patience: 10_000 }, []);
  await expectMoreEpochs();
  await expect(page.getByRole('img', { name: /^Loss/ })).toBeVisible();
  const started = (await utilityProcesses()).filter((pid) => !others.includes(pid));
  expect(started).toHaveLength(1);

  await goTo(page, 'Data sets');
  await button(page, 'Rename Year 7').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Year 8');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Year 8')).toBeVisible();
  await goTo(page, 'Model mastery');
  await page.getByRole('button', { name: /^Student 3 / }).click();
  await expect(timelineInWords(page)).toHaveCount(SKILLS.length);
  await jobTray(page).getByRole('button', { name: RUN }).click();
  await expectMoreEpochs();

  process.kill(started[0], 'SIGKILL');
  await expect(jobTray(page)).toContainText('Failed');
  await expect(page.getByRole('alert')).toContainText(/This job failed.*process/s);

  await button(page, 'Resume').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await expectMoreEpochs();
  await button(page, 'Cancel').click();
  await expect(page.getByRole('heading', { name: 'Cancelled' })).toBeVisible();
});

test('a restart finds the data set, the run, its model, the job and the preferences again', async () => {
  await startDesktop();

  await goTo(page, 'Runs');
  await expect(page.getByRole('row', { name: RUN })).toContainText(testAuc);
  await goTo(page, 'Model mastery');
  await page.getByRole('button', { name: /^Student 1 / }).click();
  await expect(timelineInWords(page).first()).toContainText(/Counting: 8 of 8 right. \d+% now/);
  await goTo(page, 'Training');
  await expect(page.getByRole('region', { name: 'Unfinished jobs' })).toContainText('Cancelled');
  await button(page, 'Discard').click();
  await expect(page.getByRole('region', { name: 'Unfinished jobs' })).toBeHidden();
});

test('deleting a data set asks first, and keeps its runs', async () => {
  await goTo(page, 'Data sets');
  await button(page, 'Delete Year 8').click();
  await page.keyboard.press('Escape');
  await page.reload();
  await button(page, 'Delete Year 8').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'Drop a log here' })).toBeVisible();
  await goTo(page, 'Runs');
  await expect(page.getByRole('row', { name: RUN })).toContainText('Deleted data set');
});
