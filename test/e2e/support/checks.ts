import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';
import { settled } from './steps';

export const WINDOW = { width: 1280, height: 720 };

/** Gathers uncaught errors and what the page logs as errors, which includes every breach of the CSP. */
export function collectErrors(page: Page, errors: string[]): void {
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
}

async function expectNothingSerious(page: Page, axe: AxeBuilder): Promise<void> {
  await settled(page);
  // Otherwise axe opens a second page, which Electron does not allow.
  const { violations } = await axe.setLegacyMode().analyze();
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)).toEqual([]);
}

/** Runs axe in light and dark, and checks that nothing runs off the side at 200% zoom. */
export async function expectAccessible(page: Page): Promise<void> {
  await expectNothingSerious(page, new AxeBuilder({ page }));

  await page.emulateMedia({ colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectNothingSerious(page, new AxeBuilder({ page }).withRules('color-contrast'));
  await page.emulateMedia({ colorScheme: 'light' });

  await page.setViewportSize({ width: WINDOW.width / 2, height: WINDOW.height / 2 });
  await expect
    .poll(() => page.evaluate(() => document.documentElement.scrollWidth - innerWidth))
    .toBeLessThanOrEqual(0);
  await page.setViewportSize(WINDOW);
}

/** A saved chart must be a PNG with no see-through pixel, and with some of it drawn in colour. */
export async function expectOpaqueChart(page: Page, path: string): Promise<void> {
  const { seeThrough, coloured } = await page.evaluate(
    async (base64) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      const counts = { seeThrough: 0, coloured: 0 };
      for (let red = 0; red < data.length; red += 4) {
        if (data[red + 3] < 255) counts.seeThrough++;
        if (Math.abs(data[red] - data[red + 2]) > 60) counts.coloured++;
      }
      return counts;
    },
    readFileSync(path, 'base64'),
  );
  expect(seeThrough).toBe(0);
  expect(coloured).toBeGreaterThan(3000);
}
