// How long a key press takes to show in review, in the built app under `serve`, with the word-overlap grader.
import type { Browser } from '@playwright/test';
import { Random } from '../src/common/random';
import { allSaved } from '../test/e2e/support/review';
import { inMarking, reportPresses, withBrowser } from './marking-page';

const SIZES = [1000, 10_000];
/** Marks, a move, and an undo. Each leaves the cursor on another row. */
const KEYS = ['1', '2', 'ArrowDown', '3', '1', 'z'];
const CYCLES = 15;
/** Uneven, so that some keys arrive while the last one's save or suggestions do. */
const PAUSES_MS = [40, 400, 120, 700, 200];
const REFERENCE = 'Plants use the energy of light to make sugar from water and carbon dioxide';
const WORDS = `${REFERENCE} soil roots leaves oxygen food heat air grow green sun because take in give out`.split(' ');

/** One in five repeats an earlier answer, so that there are groups. */
function answersOf(count: number): string[] {
  const random = new Random('key-press');
  const sentence = (place: number): string =>
    random
      .shuffled(WORDS)
      .slice(0, 5 + (place % 17))
      .join(' ');
  const answers = Array.from({ length: count }, (_, place) => sentence(place));
  return answers.map((answer, place) => (place % 5 === 4 ? answers[place - 1] : answer));
}

/** Every answer is to one question, which is the hardest case. */
function timeKeys(browser: Browser, size: number): Promise<number[]> {
  const answers = answersOf(size);
  const seed = {
    students: answers.map((_, place) => ({ name: `Student ${place}` })),
    assignments: [{ questions: [{ text: 'How do plants get their food?', references: [REFERENCE], answers }] }],
  };
  return inMarking(browser, seed, 'bench/key-press-timer.js', async (page) => {
    for (let press = 0; press < CYCLES * KEYS.length; press++) {
      await page.waitForTimeout(PAUSES_MS[press % PAUSES_MS.length]);
      await page.keyboard.press(KEYS[press % KEYS.length]);
      while ((await page.evaluate<number>('keyTimes.length')) <= press) await page.waitForTimeout(10);
    }
    await allSaved(page);
    return page.evaluate<number[]>('keyTimes');
  });
}

export const reportKeyPresses = (rounds: number): Promise<void> =>
  withBrowser('key presses', async (browser) => {
    const times = SIZES.map((): number[] => []);
    for (let round = 0; round < rounds; round++) {
      for (const [place, size] of SIZES.entries()) times[place].push(...(await timeKeys(browser, size)));
    }
    SIZES.forEach((size, place) =>
      reportPresses(`Key press to screen, ${size.toLocaleString('en')} answers`, times[place]),
    );
  });
