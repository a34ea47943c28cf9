// The marking screen of the built app under `serve`, with the word-overlap grader, for timing keys in.
import { mkdirSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import { Scratch } from '../test/e2e/support/files';
import { chromiumPath } from '../test/e2e/support/programs';
import { declineGraderOffer, openReview } from '../test/e2e/support/review';
import { startServe } from '../test/e2e/support/server';
import { type SeedClass, seedClass } from '../test/support/seed-class';
import { median } from './measure';

export async function withBrowser(part: string, measure: (browser: Browser) => Promise<void>): Promise<void> {
  if (!chromiumPath) return console.log(`Skipped ${part}, which need Chromium (run npx playwright install chromium).`);
  const browser = await chromium.launch({ executablePath: chromiumPath });
  try {
    await measure(browser);
  } finally {
    await browser.close();
  }
}

/** Opens the class's first assignment. `timer` is the path of a script that runs in the page. */
export async function inMarking<Result>(
  browser: Browser,
  seed: SeedClass,
  timer: string,
  measure: (page: Page) => Promise<Result>,
): Promise<Result> {
  const scratch = new Scratch();
  mkdirSync(scratch.home);
  const { assignments } = seedClass(scratch.home, seed);
  const server = await startServe(scratch.home, { TRACEMARK_MODELS: '' });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  try {
    page.setDefaultTimeout(600_000);
    await page.addInitScript({ path: timer });
    await declineGraderOffer(page);
    await page.goto(server.url);
    await openReview(page, assignments[0].id);
    return await measure(page);
  } finally {
    await page.close();
    await server.stop();
    scratch.remove();
  }
}

export function reportPresses(title: string, times: number[]): void {
  const sorted = times.toSorted((a, b) => a - b);
  const slow = sorted[Math.floor(0.95 * sorted.length)];
  console.log(
    `${title}: median ${median(sorted).toFixed(1)} ms, 95th percentile ${slow.toFixed(1)} ms, ` +
      `slowest ${Math.max(...sorted).toFixed(1)} ms (${sorted.length} presses)`,
  );
}
