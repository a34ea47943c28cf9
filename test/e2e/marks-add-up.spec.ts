import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Classes } from '../../src/features/classes/store';
import { Marks } from '../../src/features/marking/store';
import { Database } from '../../src/workspace/database';
import type { SeedClass } from '../support/seed-class';
import { expectAccessible, WINDOW } from './support/checks';
import { allSaved, answerList, answerPanel, openReview } from './support/review';
import { addClass, NO_MODELS, openFreshTab, page, press, scratch, startInBrowser, useBrowser } from './support/session';

const REFERENCE = 'Metal conducts heat away from the hand faster than wood does.';
const RUBRIC = [
  { id: 'conducts', text: 'Metal conducts', points: 1, key: 'q' },
  { id: 'hand', text: 'Heat leaves the hand', points: 3, key: 'w' },
];
const TICKED = { text: 'Heat leaves the hand', keyPoints: ['hand'], origin: 'group' as const };
const WORDINGS = ['Metal conducts heat away from the hand faster', 'Metal conducts heat', 'The spoon is shiny'];
const MANY = Array.from({ length: 24 }, (_, place) => `${WORDINGS[place % 3]} ${place}`);

let database: Database;

const status = () => page.getByRole('status').filter({ hasText: /./ }).first();

/** Opens a new class with one question for marking. */
async function review(question: SeedClass['assignments'][number]['questions'][number]) {
  const [assignment] = addClass({
    students: question.answers.map((_, place) => ({ name: `Robin Number${place}` })),
    assignments: [
      { questions: [{ text: 'Why does a metal spoon feel colder?', references: [REFERENCE], ...question }] },
    ],
  }).assignments;
  await openReview(page, assignment.id);
  const marks = new Marks(database, new Classes(database));
  const sheet = () => marks.sheet(assignment.questions[0].id);
  return { assignmentId: assignment.id, marks, sheet, points: () => sheet().answers.map(({ score }) => score.points) };
}

async function markSample(key: string) {
  const [marked, size] = (await page.getByText(/^Blind sample/).innerText()).match(/\d+/g)!.map(Number);
  await page.keyboard.type(key.repeat(size - marked));
}

async function promised() {
  const words = await answerPanel(page)
    .getByText(/^Accepting marks/)
    .innerText();
  return words
    .match(/(\d+) correct, (\d+) partial, (\d+) incorrect/)!
    .slice(1)
    .map(Number);
}

async function acceptRest() {
  await press('a');
  await markSample('2');
  await promised();
  await press('a');
  await expect(status()).toContainText('Accepted');
  await allSaved(page);
}

// Before the session's own hook, which deletes the database's folder.
test.afterAll(() => database?.close());

useBrowser('file', async () => {
  mkdirSync(scratch.home);
  database = new Database(join(scratch.home, 'workspace.db'), false);
  await startInBrowser({ env: NO_MODELS });
});

test.beforeEach(() => openFreshTab());

for (const key of ['Enter', '2']) {
  test(`${key} on a group gives a late member the group's mark, and changes nobody else's`, async () => {
    const { sheet, points } = await review({ points: 4, rubric: RUBRIC, answers: [TICKED, TICKED, TICKED.text] });
    const before = sheet().answers.slice(0, 2);
    await expect(answerPanel(page)).toContainText('Group’s mark: Partial, 3/4');
    await press(key);
    await expect.poll(points).toEqual([3, 3, 3]);
    expect(sheet().answers.slice(0, 2)).toEqual(before);
    expect(sheet().answers[2].score).toEqual(before[0].score);
  });
}

test('a new key point sends the teacher back to the answers that she ticked', async () => {
  const alone = { text: 'It conducts', keyPoints: ['conducts'] };
  const answers = [TICKED, TICKED, alone, { text: 'Shiny', mark: 'incorrect' as const }];
  const { points, sheet } = await review({ points: 4, rubric: RUBRIC, answers });
  await press('e');
  await page.getByLabel('Points', { exact: true }).fill('5');
  await page.getByRole('button', { name: 'Add a key point' }).click();
  await page.keyboard.type('Wood insulates');
  await expect(page.getByText('3 answers will have no points until you look again')).toBeVisible();
  await page.getByRole('button', { name: 'Save question' }).click();
  await expect(status()).toContainText('Look again at 3 answers');
  expect(sheet().question.rubric.map(({ points }) => points)).toEqual([1, 3, 1]);
  await expect(answerPanel(page)).toContainText(/Wood insulates.*Missing\?/s);
  await expectAccessible(page);
  expect(points()).toEqual([null, null, null, 0]);
  await press('t', 'Enter');
  await expect.poll(points).toEqual([4, 4, null, 0]);
  await press('Enter');
  await expect.poll(points).toEqual([4, 4, 1, 0]);
});

test('accepting stores what it promised, and leaves what the grader cannot read', async () => {
  const unread = ['Metall leitet die Wärme schneller von der Hand weg als Holz.', 'Wärmeleitung', 'conduce mejor'];
  const apart = (['attachment', 'not-asked'] as const).map((status) => ({ text: '', status }));
  const { sheet, marks } = await review({ answers: [...unread, ...apart, ...MANY] });
  const accepted = () => sheet().answers.filter(({ given }) => given?.origin === 'accepted');
  await press('a');
  await markSample('2');
  // Before it learnt from the sample, the grader suggested no partial mark.
  expect(await promised()).toEqual([0, 14, 0]);

  // Meanwhile an answer is marked elsewhere.
  marks.give([sheet().answers.findLast(({ given }) => !given)!.id], { mark: 'correct', origin: 'single' });
  await press('a');
  await expect(status()).toContainText('The suggestions have changed, so nothing was accepted');
  expect(accepted()).toEqual([]);
  const tally = await promised();
  await press('a');
  await expect.poll(() => accepted().length).toBe(13);
  const count = (verdict: string) => accepted().filter(({ score }) => score.verdict === verdict).length;
  expect(['correct', 'partial', 'incorrect'].map(count)).toEqual(tally);
  expect(sheet().answers.flatMap(({ given, text }) => (given ? [] : text))).toEqual([...unread, '', '']);

  await page.reload();
  await expect(page.getByText('24 of 28 marked')).toBeVisible();
  await expect(answerList(page).getByText('Grader cannot read this')).toHaveCount(3);
  await press('Enter');
  await expect(status()).toContainText('no suggestion');
  await press('End', '1');
  await expect(status()).toContainText('not asked');
  await press('ArrowUp');
  await press('1');
  await expect(page.getByText('25 of 28 marked')).toBeVisible();
});

test('accepting leaves a late member whose group has points of its own', async () => {
  const { sheet } = await review({
    points: 4,
    rubric: RUBRIC,
    answers: [...Array(2).fill({ ...TICKED, points: 2.5 }), ...Array(12).fill(TICKED.text), ...MANY],
  });
  await acceptRest();
  const left = sheet().answers.filter(({ given }) => !given);
  expect([...new Set(left.map(({ text }) => text))]).toEqual([TICKED.text]);
  expect(sheet().answers.filter(({ text, given }) => text === TICKED.text && given?.origin === 'accepted')).toEqual([]);
});

test('accepting leaves a group whose members were given different points', async () => {
  const alone = [['hand'], ['conducts']].map((keyPoints) => ({ text: TICKED.text, keyPoints }));
  const answers = [...alone, ...Array(12).fill(TICKED.text), ...MANY];
  const { sheet } = await review({ points: 4, rubric: RUBRIC, answers });
  await acceptRest();
  expect(sheet().answers.filter(({ text, given }) => text === TICKED.text && given?.origin === 'accepted')).toEqual([]);
  await expect(answerPanel(page)).toContainText(TICKED.text);
});

test('late work that differs only in case and stops gets the points of the answer that was marked alone', async () => {
  const answers = [{ text: TICKED.text, keyPoints: ['hand'] }, 'heat leaves the hand.', 'Heat leaves the hand!'];
  const { points } = await review({ points: 4, rubric: RUBRIC, answers });
  await press('Enter');
  await expect.poll(points).toEqual([3, 3, 3]);
});

test('keys pressed while the sample is drawn mark nothing', async () => {
  const { points } = await review({ answers: MANY });
  // All in one task, so that the draw cannot have come back in between.
  await page.evaluate(() => {
    for (const key of 'a1111a') document.body.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
  });
  await expect(page.getByText('Blind sample: 0 of 10 marked')).toBeVisible();
  await allSaved(page);
  expect(points()).toEqual(MANY.map(() => null));
});

test('a sample stays blind through Esc and a reload', async () => {
  await review({ answers: MANY.slice(0, 12) });
  const withSuggestion = () => answerList(page).getByRole('option').filter({ hasText: 'Suggestion:' }).locator('[dir]');
  await page.setViewportSize({ width: WINDOW.width, height: 1400 });
  await expect(withSuggestion()).toHaveCount(12);
  await press('a');
  await expect(page.getByText(/^Blind sample/)).toBeVisible();
  const sample = await answerList(page).locator('[dir]').allInnerTexts();
  const others = MANY.slice(0, 12).filter((text) => !sample.includes(text));
  for (const leave of [() => press('Escape'), () => page.reload()]) {
    await leave();
    await expect.poll(async () => (await withSuggestion().allInnerTexts()).sort()).toEqual(others.sort());
    await page.getByText('Suggested by').waitFor();
    await press('a');
    await expect(answerList(page).locator('[dir]')).toHaveText(sample);
  }
});

test('a typed reference survives Esc, a reload and an empty Points box', async () => {
  const { sheet, assignmentId } = await review({ points: 2, references: [], answers: ['Heat'] });
  const reference = () => page.getByLabel('Reference 1', { exact: true });
  await press('e');
  await reference().fill(REFERENCE);
  await press('Escape');
  await expect(page.getByText('Your changes to this question are not saved yet')).toBeVisible();
  await openReview(page, assignmentId);
  await press('r');
  await expect(status()).toContainText('Took the answer');
  await press('e');
  await expect(reference()).toHaveValue(REFERENCE);
  await press('Escape');

  await page.getByRole('button', { name: 'Year 9: Quiz 1' }).click();
  await expect(reference()).toHaveValue(REFERENCE);
  await page.getByLabel('Points', { exact: true }).fill('');
  await page.getByRole('button', { name: 'Look over the marks' }).click();
  await expect.poll(() => sheet().question).toMatchObject({ points: 2, references: [REFERENCE, 'Heat'] });
  await answerList(page).waitFor();
  await expect(page.getByText('not saved yet')).toHaveCount(0);
});

test("undo in one tab leaves another tab's marks, even in a copy of the tab", async () => {
  const { points, assignmentId } = await review({ answers: MANY.slice(0, 3) });
  await press('1');
  await allSaved(page);
  // A window that a page opens starts with a copy of its session, as a duplicated tab does.
  const [other] = await Promise.all([page.context().waitForEvent('page'), page.evaluate('void open(location.href)')]);
  await other.waitForLoadState();
  await openReview(other, assignmentId);
  await other.keyboard.press('2');
  await expect.poll(() => points().sort()).toEqual([0.5, 1, null]);
  await openReview(page, assignmentId);
  await press('z');
  await expect.poll(() => points().sort()).toEqual([0.5, null, null]);
  await press('z');
  await expect(status()).toContainText('nothing to undo');
});
