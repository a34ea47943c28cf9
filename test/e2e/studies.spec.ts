import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { expectAccessible, expectOpaqueChart } from './support/checks';
import { save, savedCsv, savedText } from './support/downloads';
import { classLog, readCsv } from './support/files';
import { ROOT } from './support/programs';
import { app, page, scratch, startDesktop, useDesktop } from './support/session';
import { button, goTo, heading, pickFiles, storeAs } from './support/steps';

useDesktop('test');

async function vary(setting: string, values: string) {
  await page.getByRole('combobox', { name: 'A setting' }).selectOption({ label: setting });
  await button(page, 'Add: a setting').click();
  await page.getByRole('textbox', { name: setting }).fill(values);
}

async function buildStudy() {
  await goTo(page, 'Studies');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'BiDKT, Figure 2' }).click();
  await expect(page.getByText('55 runs', { exact: true })).toBeVisible();
  await page.getByRole('textbox', { name: 'Name of the study' }).fill('Mask rate');
  await page.getByRole('textbox', { name: 'Folds to run' }).fill('1, 2');
  await page.getByRole('textbox', { name: 'Mask rate' }).fill('0.15, 0.6');
  await button(page, 'Settings of BiDKT').click();
  await page.getByRole('spinbutton', { name: 'Most epochs' }).fill('30');
  await button(page, 'Close').click();

  await vary('Attention heads', '1, 3');
  await expect(page.getByRole('alert')).toContainText('heads cannot be 3 (must divide the width)');
  await expect(button(page, 'Start the study')).toBeDisabled();
  await page.getByRole('textbox', { name: 'Attention heads' }).fill('1, 2');
  await page.getByRole('spinbutton', { name: 'Number of folds' }).fill('51');
  await expect(page.getByRole('alert')).toContainText('50 students, too few for 51 folds');
  await page.getByRole('spinbutton', { name: 'Number of folds' }).fill('5');
  await expect(page.getByText('8 runs', { exact: true })).toBeVisible();
  await expectAccessible(page);
}

async function kill() {
  const pids = await app!.evaluate(async ({ app }) => app.getAppMetrics().map(({ pid }) => pid));
  const closed = app!.waitForEvent('close');
  spawnSync('kill', ['-9', ...pids.map(String)]);
  await closed;
}

test('a study that is killed half way resumes to the numbers of one that never stopped', async () => {
  await pickFiles(page, scratch.write('year-7.csv', classLog(['Counting', 'Adding', 'Fractions'])));
  await storeAs(page, 'Year 7');
  await buildStudy();
  await button(page, 'Start the study').click();
  await expect(page.getByText(/^[2-5] of 8 runs finished/)).toBeVisible();
  await kill();

  await startDesktop();
  await goTo(page, 'Studies');
  await page.getByRole('table').getByRole('button', { name: 'Mask rate', exact: true }).click();
  await expect(page.getByRole('main').getByText('Stopped when Tracemark closed')).toBeVisible();
  await button(page, 'Resume').click();
  await expect(page.getByText(/of 8 runs finished/)).toBeHidden();
  await expect(heading(page, 'Mask rate')).toBeVisible();

  await button(page, 'Compare').click();
  await expect(page.getByRole('table', { name: 'Differences' }).getByRole('row')).toHaveCount(4);
  await button(page, 'Break down').click();
  await expect(page.getByRole('table', { name: 'Scores by slice' })).toContainText('All');
  await page.getByRole('combobox', { name: 'Heat map against' }).selectOption({ label: 'heads' });
  await expect(page.getByRole('img', { name: /Test AUC by maskRate and heads/ })).toBeVisible();
  await expectAccessible(page);
  await expectOpaqueChart(page, await save('Save the figure as PNG'));
  const latex = await savedText('Save Results as LaTeX');
  const settings = await savedCsv('Save Every combination as CSV');
  const studyFile = scratch.write('mask.json', await savedText('Study file'));

  const env = { ...process.env, TRACEMARK_HOME: scratch.home };
  const { stderr } = spawnSync(process.execPath, [join(ROOT, 'out/main/cli.js'), 'study', studyFile], {
    env,
    encoding: 'utf8',
  });
  expect(stderr).toContain('8 runs, 0 already finished');
  expect(stderr).toContain('The file records 8 runs, and each gave the same score here.');
  expect(settings).toHaveLength(4);
  expect(settings).toEqual(readCsv(scratch.path('mask.results/settings.csv')));
  expect(latex).toBe(readFileSync(scratch.path('mask.results/results.tex'), 'utf8'));
});
