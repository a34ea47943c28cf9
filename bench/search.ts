// How long a search in marking takes, from each key of it to the drawn list, with 700 students and 10 questions.
import type { Page } from '@playwright/test';
import { answerList } from '../test/e2e/support/review';
import { largeClass } from '../test/support/large-class';
import { inMarking, reportPresses, withBrowser } from './marking-page';

/** A word that most answers have, a name with accents, and an identifier. Each is typed, and then deleted. */
const SEARCHES = ['light', 'zoe nov', '240350'];
const QUESTIONS = { written: 1, closed: 4 };
const PAUSE_MS = 120;

async function timeSearches(page: Page, question: number): Promise<number[]> {
  await page.getByRole('button', { name: new RegExp(`^Question ${question},`) }).click();
  await page.getByRole('heading', { name: `Question ${question} of` }).waitFor();
  await answerList(page).waitFor();
  await page.getByRole('searchbox').focus();
  const keys = SEARCHES.flatMap((search) => [...search, ...Array<string>(search.length).fill('Backspace')]);
  for (const [place, key] of keys.entries()) {
    await page.waitForTimeout(PAUSE_MS);
    await page.keyboard.press(key);
    while ((await page.evaluate<number>('searchTimes.length')) <= place) await page.waitForTimeout(10);
  }
  return page.evaluate<number[]>('searchTimes.splice(0)');
}

export const reportSearches = (rounds: number): Promise<void> =>
  withBrowser('searches', async (browser) => {
    const kinds = Object.entries(QUESTIONS).map(([kind, question]) => ({ kind, question, times: [] as number[] }));
    for (let round = 0; round < rounds; round++) {
      await inMarking(browser, largeClass(), 'bench/search-timer.js', async (page) => {
        for (const { question, times } of kinds) times.push(...(await timeSearches(page, question)));
      });
    }
    for (const { kind, times } of kinds) reportPresses(`Search to drawn list, 700 students, a ${kind} question`, times);
  });
