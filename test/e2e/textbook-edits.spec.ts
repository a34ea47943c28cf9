import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { page, scratch, useDesktop } from './support/session';
import { button, goTo, settled } from './support/steps';

const PARAGRAPHS = ['Metal', 'Wood', 'Water', 'Air'].map(
  (thing) => `${thing} carries heat from a warm body to a cold one at a rate of its own. The rate can be measured.`,
);

useDesktop('test');

test('a double click merges two paragraphs, and every edit can be undone and redone', async () => {
  await goTo(page, 'Textbooks');
  await page
    .locator('input[type=file]')
    .setInputFiles(scratch.write('heat.md', `# Heat\n\n${PARAGRAPHS.join('\n\n')}`));
  await page.getByRole('table').getByRole('button', { name: /^heat/i }).click();
  const paragraphs = page.getByRole('article');
  const merge = paragraphs.first().getByRole('button', { name: 'Merge with next' });
  await expect(paragraphs).toHaveCount(4);

  // The second click comes once the first has been answered, as it does on a fast machine.
  await merge.click();
  await expect(paragraphs).toHaveCount(3);
  await settled(page);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await paragraphs.last().getByRole('button', { name: 'Exclude' }).click();
  await expect(page.getByText('Excluded ¶ 3')).toBeVisible();
  await expect(paragraphs).toHaveCount(3);
  await paragraphs.nth(1).getByRole('button', { name: 'Split' }).click();
  await button(page, 'Split here').click();
  await expect(page.getByText('Split ¶ 2')).toBeVisible();
  await expectAccessible(page);

  await goTo(page, 'Classes');
  await page.goBack();
  await button(page, 'Undo').click();
  await page.keyboard.press('ControlOrMeta+z');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.getByText('Undone: Merged ¶ 1 and ¶ 2')).toBeVisible();
  await button(page, 'Redo').click();
  await expect(paragraphs).toHaveCount(3);
  await button(page, 'Undo').click();
  await expect(paragraphs).toHaveCount(4);
  await page.reload();
  await expect(paragraphs.locator('.text')).toHaveText(PARAGRAPHS);
  await expect(page.getByText('4 paragraphs, 0 excluded')).toBeVisible();
});
