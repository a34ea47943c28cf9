import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { Classes } from '../../src/features/classes/store';
import { Marks } from '../../src/features/marking/store';
import { Database } from '../../src/workspace/database';
import { expectAccessible, WINDOW } from './support/checks';
import { allSaved, answerList, answerPanel, openReview } from './support/review';
import { addClass, NO_MODELS, page, press, scratch, startInBrowser, useBrowser } from './support/session';
import { heading } from './support/steps';

// One teacher's work: each test goes on from the one before.
test.describe.configure({ mode: 'serial' });

const HTML = '<img src=x onerror=alert(1)><b>light</b>';
const GROUPED = 'Sunlight';
const counted = (words: string, count: number) => Array.from({ length: count }, (_, place) => `${words} ${place}`);
const FIRST = [GROUPED, GROUPED, GROUPED, GROUPED, HTML, ...counted('Plants need light and minerals', 19), '', null];
const RUBRIC = [
  { id: 'gas', text: 'Names the gas', points: 1, key: 'q' },
  { id: 'use', text: 'Says what it is for', points: 3, key: 'w' },
];

let database: Database;
let assignmentId: string;
let questionIds: number[];

const written = () => page.getByRole('list', { name: 'What was written' });

const stored = (question = 0) => new Marks(database, new Classes(database)).sheet(questionIds[question]).answers;
const marksOf = (text: string, question = 0) =>
  stored(question).flatMap((answer) =>
    answer.text === text ? [answer.given && `${answer.score.verdict} ${answer.given.origin}`] : [],
  );

/** The texts of the current row and of those under it. */
const textsAhead = () =>
  answerList(page).evaluate((list) => {
    const rows = [...list.querySelectorAll('[role=option]')];
    const current = rows.findIndex((row) => row.ariaSelected === 'true');
    return rows.slice(current).map((row) => row.querySelector('[dir]')?.textContent ?? 'group');
  });

async function moveTo(text: string) {
  await press('Home');
  while ((await textsAhead())[0] !== text) await press('ArrowDown');
}

// Before the session's own hook, which deletes the database's folder.
test.afterAll(() => database?.close());

useBrowser('file', async () => {
  const [assignment] = addClass({
    students: FIRST.map((_, place) => ({ name: `Robin Number${place}` })),
    assignments: [
      {
        questions: [
          { text: 'What do plants need?', references: ['Plants need light and water'], points: 2, answers: FIRST },
          {
            text: 'Which gas?',
            points: 4,
            rubric: RUBRIC,
            answers: counted('Carbon dioxide makes sugar', FIRST.length),
          },
        ],
      },
    ],
  }).assignments;
  assignmentId = assignment.id;
  questionIds = assignment.questions.map(({ id }) => id);
  database = new Database(join(scratch.home, 'workspace.db'), true);
  await startInBrowser({ env: NO_MODELS });
  await openReview(page, assignmentId);
});

test('names are hidden, HTML stays text, and blank and absent stand apart', async () => {
  await expect(page.getByText('Suggested by: Word-overlap baseline')).toBeVisible();
  await moveTo(HTML);
  await expect(written()).toHaveText(HTML);
  await expect(page.locator('main :is(img, b)')).toHaveCount(0);
  await expect(answerPanel(page).getByText(/^Missing: .*water/)).toBeAttached();
  await expect(page.locator('main')).not.toContainText('Robin');
  await press('s');
  await expect(answerPanel(page)).toContainText('Robin Number4');

  await press('s', 'End', '1');
  await expect(page.getByRole('status')).toContainText('An absent student has no answer to mark');
  await expect(answerList(page)).toContainText('1 blank: 0 points');
  await press('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toContainText('Correct, partial, incorrect');
  await press('1', 'Escape');
  expect(stored().filter(({ given }) => given)).toEqual([]);
});

test('one key marks a group, less the answer that was pulled out, and a conflict is shown', async () => {
  await moveTo('group');
  await press('ArrowRight', 'u', '3', '1');
  await expect.poll(() => marksOf(GROUPED).sort()).toEqual([...Array(3).fill('correct group'), 'incorrect single']);

  await openReview(page, assignmentId);
  await press('Home');
  await expect(answerList(page)).toContainText('Pulled out of its group');
  await expect(answerList(page)).toContainText('Group of 3');
  await press('g');
  await expect(answerPanel(page).getByRole('region', { name: 'Conflicts' })).toBeVisible();
  await expectAccessible(page);

  // An undo that only the workspace knows of, since the page was reloaded.
  await press('z');
  await expect(page.getByRole('status')).toContainText('Undone');
  await press('2');
  await expect.poll(() => marksOf(GROUPED).sort()).toEqual(['incorrect single', ...Array(3).fill('partial group')]);
});

test('in a narrow window the status line is in sight, with the answer', async () => {
  await page.setViewportSize({ width: 720, height: 600 });
  await press('ArrowDown', 'ArrowUp');
  await expect(page.getByText('Suggested by')).toBeInViewport();
  await expect(written()).toBeInViewport({ ratio: 1 });
  await page.setViewportSize(WINDOW);
});

test('at 200% zoom the answer is in sight, above the marks', async () => {
  await page.setViewportSize({ width: WINDOW.width / 2, height: WINDOW.height / 2 });
  await press('ArrowDown', 'ArrowUp');
  await expect(written()).toBeInViewport({ ratio: 1 });
  const answer = await written().boundingBox();
  const marks = await page.getByLabel('New comment').boundingBox();
  expect(answer!.y + answer!.height).toBeLessThan(marks!.y);
  await page.setViewportSize(WINDOW);
});

test('a burst of keys lands on the answers that were next on screen', async () => {
  const [a, b, c] = await textsAhead();
  await page.keyboard.type('1cSay why: 1, 2 or 3?\n');
  await expect(page.getByRole('status')).toContainText('Commented');
  await page.keyboard.type('2z34p0.5\n');
  await allSaved(page);
  await expect
    .poll(() => [a, b, c].flatMap((text) => marksOf(text)))
    .toEqual(['correct single', 'incorrect single', 'partial single']);
  const [, second, third] = [a, b, c].map((text) => stored().find((answer) => answer.text === text)!);
  const comments = new Classes(database).comments(questionIds[0]);
  expect(comments).toMatchObject([{ text: 'Say why: 1, 2 or 3?' }]);
  expect([second.commentIds, third.commentIds, third.score.points]).toEqual([[comments[0].id], [comments[0].id], 0.5]);
});

test('a save that fails is told of and taken back', async () => {
  const [text] = await textsAhead();
  database.run(`CREATE TRIGGER full BEFORE INSERT ON actions BEGIN SELECT raise(ABORT, 'The disk is full.'); END`);
  await press('1');
  await expect(page.getByText(/was not saved, and has been taken back.*Something went wrong/)).toBeVisible();
  database.run('DROP TRIGGER full');
  await expect(page.getByText('7 of 24 marked')).toBeVisible();
  expect(marksOf(text)).toEqual([null]);
  await page.getByRole('button', { name: 'Dismiss' }).click();
});

test('accepting the rest takes a blind sample first, and the history tells the marks apart', async () => {
  await press('a');
  const size = Number((await page.getByText(/^Blind sample/).innerText()).match(/of (\d+)/)![1]);
  await expect(page.locator('main')).not.toContainText('Suggestion:');
  await page.keyboard.type('2'.repeat(size));
  await expect(answerPanel(page)).toContainText(/95% interval: \d+% to \d+%/);
  expect(stored().filter(({ given }) => given?.origin === 'accepted')).toEqual([]);

  await press('a');
  await expect(answerPanel(page)).toContainText('This question is marked');
  await press('h');
  const history = page.getByRole('dialog');
  for (const words of [`Accepted the suggestions for ${17 - size} answers`, 'blind', 'by group', 'singly']) {
    await expect(history).toContainText(words);
  }
  await press('Escape', 'Enter');
  await expect(heading(page, 'Question 2 of 2')).toBeVisible();
});

test('a reference is taken with one key, key points have their keys, and undo crosses questions', async () => {
  await expect(answerPanel(page)).toContainText('None yet');
  const [good, next] = await textsAhead();
  const references = () => new Classes(database).question(questionIds[1]).references;
  await press('r');
  await expect(written()).toHaveText(next);
  expect(references()).toEqual([good]);
  // From no ticks, whichever are suggested.
  await press('3', 'ArrowUp', 'w');
  await expect(answerPanel(page)).toContainText('3/4');
  await expect.poll(() => marksOf(next, 1)).toEqual(['partial single']);

  await press('z', 'z', 'z', 'z');
  await expect(heading(page, 'Question 1 of 2')).toBeVisible();
  expect(references()).toEqual([]);
  expect(stored().filter(({ given }) => given?.origin === 'accepted')).toEqual([]);
});
