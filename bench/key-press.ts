// How long a key press takes to show in review, in the built app under `serve`, with the word-overlap grader.
import { mkdirSync } from 'node:fs';
import { type Browser, chromium } from '@playwright/test';
import { Random } from '../src/common/random';
import { Scratch } from '../test/e2e/support/files';
import { chromiumPath } from '../test/e2e/support/programs';
import { allSaved, declineGraderOffer, openReview } from '../test/e2e/support/review';
import { startServe } from '../test/e2e/support/server';
import { seedClass } from '../test/support/seed-class';
import { median } from './measure';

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
async function timeKeys(browser: Browser, size: number): Promise<number[]> {
  const scratch = new Scratch();
  mkdirSync(scratch.home);
  const answers = answersOf(size);
  const { assignments } = seedClass(scratch.home, {
    students: answers.map((_, place) => ({ name: `Student ${place}` })),
    assignments: [{ questions: [{ text: 'How do plants get their food?', references: [REFERENCE], answers }] }],
  });
  const server = await startServe(scratch.home, { TRACEMARK_MODELS: '' });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    page.setDefaultTimeout(600_000);
    await page.addInitScript({ path: 'bench/key-press-timer.js' });
    await declineGraderOffer(page);
    await page.goto(server.url);
    await openReview(page, assignments[0].id);
    for (let press = 0; press < CYCLES * KEYS.length; press++) {
      await page.waitForTimeout(PAUSES_MS[press % PAUSES_MS.length]);
      await page.keyboard.press(KEYS[press % KEYS.length]);
      while ((await page.evaluate<number>('keyTimes.length')) <= press) await page.waitForTimeout(10);
    }
    await allSaved(page);
    return await page.evaluate<number[]>('keyTimes');
  } finally {
    await page.close();
    await server.stop();
    scratch.remove();
  }
}

export async function reportKeyPresses(rounds: number): Promise<void> {
  if (!chromiumPath)
    return console.log('Skipped key presses, which need Chromium (run npx playwright install chromium).');
  const browser = await chromium.launch({ executablePath: chromiumPath });
  const times = SIZES.map((): number[] => []);
  try {
    for (let round = 0; round < rounds; round++) {
      for (const [place, size] of SIZES.entries()) times[place].push(...(await timeKeys(browser, size)));
    }
  } finally {
    await browser.close();
  }
  SIZES.forEach((size, place) => {
    const sorted = times[place].toSorted((a, b) => a - b);
    const slow = sorted[Math.floor(0.95 * sorted.length)];
    console.log(
      `Key press to screen, ${size.toLocaleString('en')} answers: median ${median(sorted).toFixed(1)} ms, ` +
        `95th percentile ${slow.toFixed(1)} ms (${sorted.length} presses)`,
    );
  });
}
