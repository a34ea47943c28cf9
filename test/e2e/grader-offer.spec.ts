import { expect, test } from '@playwright/test';
import { shippedFile } from '../../src/grading/models/open-model';
import { readSavedModel } from '../../src/grading/models/saved-model';
import { expectAccessible } from './support/checks';
import { type Hub, startHub } from './support/hub';
import { allSaved, answerList, graderOffer } from './support/review';
import { addClass, NO_MODELS, page, press, startInBrowser, useBrowser } from './support/session';
import { button, goTo, openRoute } from './support/steps';

let hub: Hub;

useBrowser('test', async () => {
  hub = await startHub((await readSavedModel(shippedFile('ready-small'))).base!);
  hub.stalls = true;
  await startInBrowser({ env: { HF_ENDPOINT: hub.address, ...NO_MODELS } });
  await page.removeLocatorHandler(graderOffer(page));
});

async function markSampleClass() {
  await button(page, 'Mark a sample class').click();
  await button(page, 'Mark Quiz 4').click();
}

test.afterEach(() => hub?.stop());

const offered = () => page.getByRole('list', { name: 'Ready graders' }).getByRole('listitem');

test('the offer comes before the first marking, and she marks while it downloads', async () => {
  await markSampleClass();
  await expect(offered()).toHaveCount(2);
  await expect(offered().first()).toContainText(/Recommended.* MB\. About .* for this assignment/s);
  await expectAccessible(page);
  expect(hub.requests).toEqual([]);

  await button(page, 'Download Small ready grader').click();
  await expect(page.getByRole('progressbar', { name: 'Downloading Small ready grader' })).toBeVisible();
  await expect(page.getByText('Suggested by: Word-overlap baseline')).toBeVisible();
  await expect(answerList(page)).toBeFocused();
  await press('1', 'Control+z');
  await expect(page.getByText(/^Undone/)).toBeVisible();
  await allSaved(page);
  await button(page, 'Cancel the download').click();
  await expect(button(page, 'Get a better grader…')).toBeVisible();
});

test('"Not now" is remembered, the offer stays within reach, and offline it says what to do', async () => {
  await markSampleClass();
  await button(page, 'Not now').click();
  await expect(page.getByText('Suggested by')).toBeVisible();
  await page.reload();
  await button(page, 'Get a better grader…').click();
  await expect(offered()).toHaveCount(2);
  hub.stop();
  await button(page, 'Download Small ready grader').click();
  await expect(page.getByRole('alert')).toContainText('could not be reached. Check the internet connection');
  await expect(answerList(page)).toBeFocused();

  await goTo(page, 'Graders');
  await expect(page.getByRole('rowheader', { name: /^Small ready grader/ })).toContainText(/MB\. About .* 30 students/);
  await expectAccessible(page);
});

test('the multilingual grader is offered for a question that has answers in another language', async () => {
  const references = ['Metal conducts heat away from the hand.'];
  const english = 'The metal takes the heat away from my hand.';
  const german = 'Das Metall leitet die Wärme viel schneller von der Hand weg als das Holz.';
  const questions = [
    { references, answers: [english, english] },
    { references, answers: [english, german] },
  ];
  const { assignments } = addClass({ students: [{ name: 'Robin' }, { name: 'Kim' }], assignments: [{ questions }] });
  await openRoute(page, { screen: 'review', assignmentId: assignments[0].id });
  await button(page, 'Not now').click();
  await expect(page.getByText('Suggested by')).toBeVisible();
  await expect(button(page, 'Get the multilingual grader…')).toBeHidden();

  await page.getByRole('button', { name: /^Question 2,/ }).click();
  await button(page, 'Get the multilingual grader…').click();
  await expect(page.getByRole('dialog')).toContainText(/cannot read 1 answer.* \d+ MB/s);
  expect(hub.requests).toEqual([]);
  hub.stop();
  await button(page, 'Download').click();
  await expect(page.getByRole('alert')).toContainText('Multilingual ready grader was not downloaded');
  await expect(answerList(page)).toBeFocused();
});
