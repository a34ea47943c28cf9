import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { failingCudaFolder } from '../support/failing-cuda';
import { expectAccessible, expectOpaqueChart } from './support/checks';
import { BOOK } from './support/course';
import { save, savedCsv } from './support/downloads';
import { fixture } from './support/files';
import { NO_MODELS, page, scratch, server, startInBrowser, useBrowser } from './support/session';
import {
  button,
  goTo,
  heading,
  jobTray,
  pickFiles,
  settled,
  startTraining,
  stat,
  storeAs,
  timelineInWords,
} from './support/steps';

// One user's session: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const AWKWARD_SKILLS = [
  'Powers of ten (10^n)',
  'Add, then simplify',
  'a+b [like terms]',
  'Área del círculo',
  'constructor',
];

const emptyMirror = createServer((_request, response) => response.writeHead(404).end());

useBrowser('file', async () => {
  await once(emptyMirror.listen(0, '127.0.0.1'), 'listening');
  const { port } = emptyMirror.address() as AddressInfo;
  await startInBrowser({ env: { TRACEMARK_MIRROR: `http://127.0.0.1:${port}`, ...NO_MODELS } });
});

test.afterAll(() => emptyMirror.close());

test('one click leads from Home to the sample log, and the keyboard to a timeline', async () => {
  await expectAccessible(page);
  await button(page, 'Open the sample log').click();
  await expect(page.getByRole('heading', { name: /^Learning from/ })).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/epoch|logit/i);

  const students = page.getByRole('table', { name: 'Heat map' }).getByRole('button');
  await expect(students).toHaveCount(40, { timeout: 240_000 });
  await expectOpaqueChart(page, await save('Save Class by skill as PNG'));
  await button(page, 'Next students').click();
  await expect(students.first()).toContainText('Student 041');
  await page.getByRole('combobox', { name: 'Which students' }).selectOption('Unseen');
  await expect(students).toHaveText(Array(30).fill(/Unseen/));
  await expectAccessible(page);

  const second = await students.nth(1).locator('span').first().innerText();
  await students.first().focus();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(heading(page, second)).toBeVisible();
  await expect(page.getByRole('img', { name: /^Mastery timeline.*unseen/ })).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/epoch|logit/i);
  await expectAccessible(page);
});

test('an upload keeps skill names as text, and a model says which skills it does not know', async () => {
  await pickFiles(page, fixture('logs/skill-names-as-text.csv'));
  await expect(stat(page, 'Skills')).toHaveText('5');
  await storeAs(page, '<b>Names</b>');
  await button(page, 'See mastery').click();
  await button(page, 'Learn from this data set').click();
  await expect(page.getByRole('alert')).toContainText('2 students');

  await page.getByRole('combobox', { name: 'Model from the run' }).selectOption({ index: 1 });
  await expect(page.getByRole('columnheader')).toHaveCount(1 + AWKWARD_SKILLS.length);
  await expect(page.getByRole('cell', { name: 'Unknown to the model' })).toHaveCount(10);
  const cells = await savedCsv('Save Class by skill as CSV');
  expect(new Set(cells.map(({ skill }) => skill))).toEqual(new Set(AWKWARD_SKILLS));
  expect(cells.map(({ chance }) => chance).join('')).toBe('');

  await page.getByRole('searchbox', { name: 'Find a skill' }).fill('area');
  await expect(page.getByRole('columnheader')).toHaveText(['Student', 'Área del círculo']);
  await page.getByRole('button', { name: /^s1/ }).click();
  await expect(timelineInWords(page)).toHaveCount(4);
  for (const name of AWKWARD_SKILLS) await page.getByRole('checkbox', { name }).uncheck();
  await expect(page.getByText('Choose a skill to see its timeline.')).toBeVisible();
  for (const name of AWKWARD_SKILLS) await page.getByRole('checkbox', { name }).check();
  await expect(timelineInWords(page)).toHaveText(
    AWKWARD_SKILLS.map((skill, index) => `${skill}: ${index % 2} of 1 right. Unknown to the model.`),
  );
});

test('a dropped table that is refused can be corrected in the preview', async () => {
  // Each student is always right or always wrong, which leaves every fold's AUC undefined.
  const rows = [9, 2, 8, 1, 7].flatMap((points, who) => ['x', 'y', 'x'].map((what) => `w${who},${what},${points}`));
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'points.csv'));
      return transfer;
    },
    ['one,two,three', ...rows].join('\n'),
  );
  await page.dispatchEvent('main', 'dragover', { dataTransfer });
  await expect(page.getByText('Drop to import')).toBeVisible();
  await page.dispatchEvent('main', 'drop', { dataTransfer });
  await expect(page.getByRole('alert')).toContainText('line 1');

  for (const [name, column] of Object.entries({ Student: 'one', Skill: 'two', Correct: 'three' })) {
    await page.getByRole('combobox', { name, exact: true }).selectOption(column);
  }
  await page.getByRole('spinbutton', { name: 'Pass mark' }).fill('5');
  await page.keyboard.press('Enter');
  await expect(stat(page, 'Right')).toHaveText('60%');
  await expect(jobTray(page).getByRole('listitem')).toHaveCount(1);
  await expectAccessible(page);
  const changes = await savedCsv('Save all as CSV');
  const ranges = changes.map(({ first_line, last_line }) => `${first_line}-${last_line}`);
  expect(ranges).toEqual(['2-4', '8-10', '14-16', '5-7', '11-13']);
  await storeAs(page, 'Points');
});

test('an undefined AUC is shown as undefined, with the cause', async () => {
  await button(page, 'Train').click();
  await page.getByRole('spinbutton', { name: 'Dropout' }).fill('2');
  await expect(page.getByRole('spinbutton', { name: 'Dropout' })).toHaveAccessibleDescription('Must be 0 to 0.9.');
  await expect(button(page, 'Start training')).toBeDisabled();
  await expectAccessible(page);
  await button(page, 'Reset to 0.1').click();
  await startTraining(page, { 'Most epochs': 2 });

  await expect(stat(page, 'Test AUC')).toHaveText('undefined');
  await expect(page.getByRole('region', { name: 'ROC curve' })).toContainText('only one outcome occurs');
  await expect(page.getByRole('main')).not.toContainText('NaN');
  await expectAccessible(page);
  await goTo(page, 'Runs');
  await expect(page.getByRole('row', { name: 'BiDKT on Points' })).toContainText(/strict.*undefined/s);
  await expect(page.getByText('only one outcome occurs')).toBeVisible();
  await expectAccessible(page);
});

test('the catalogue cites its twelve data sets, and says why a download failed', async () => {
  await goTo(page, 'Data sets');
  await expect(page.getByRole('button', { name: /^Download/ })).toHaveCount(12);
  await page.getByRole('button', { name: /^Cite Spanish/ }).click();
  await expect(page.getByRole('blockquote')).toContainText('Lindsey');
  await page.getByRole('button', { name: /^Download Spanish/ }).click();
  await expect(page.getByRole('alert')).toContainText('404');
  await expectAccessible(page);
  await button(page, 'Discard').click();
  await expect(page.getByRole('button', { name: /^Download Spanish/ })).toBeEnabled();
});

test('the shipped graders are found, and a book is uploaded', async () => {
  await goTo(page, 'Graders');
  await expect(page.getByRole('rowheader', { name: /^Ready grader/ })).toBeVisible();
  await button(page, 'Fill in an example').click();
  await expect(page.getByText('Suggested by: Word-overlap baseline')).toBeVisible();

  await goTo(page, 'Textbooks');
  await page.locator('input[type=file]').setInputFiles(scratch.write('book.md', BOOK));
  await button(page, 'Heat and circuits').click();
  await expect(page.getByRole('article')).toHaveCount(8);
});

test('a folder gives the cuda device, and a job that it fails goes on with the CPU', async () => {
  const cuda = page.getByRole('row', { name: '(cuda)' });
  await goTo(page, 'Devices');
  await expect(page.getByRole('row', { name: '(cpu)' })).toContainText(/Works.*GFLOP\/s/, { timeout: 60_000 });
  await expectAccessible(page);
  await page.getByRole('textbox', { name: 'Folder' }).fill(failingCudaFolder(join(scratch.home, 'cuda'), 0));
  await button(page, 'Use this folder').click();
  await expect(cuda).toContainText('TensorFlow 0, with CUDA', { timeout: 60_000 });
  await page.getByRole('combobox', { name: 'Train on' }).selectOption({ label: 'NVIDIA card, with CUDA (cuda)' });

  await goTo(page, 'Training');
  await startTraining(page, { 'Most epochs': 1 });
  await expect(page.getByRole('alert')).toContainText('The cuda device failed (OOM', { timeout: 60_000 });
  await button(page, 'Go on with the CPU').click();
  await stat(page, 'Test AUC').waitFor();
});

test('the page says so when the server stops', async () => {
  await settled(page);
  await server.stop();
  await expect(page.getByRole('alert').first()).toContainText('The connection to Tracemark was lost');
});
