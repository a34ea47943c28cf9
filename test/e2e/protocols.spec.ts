import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { page, scratch, useBrowser } from './support/session';
import { button, pickFiles, startTraining, stat, storeAs, textbox } from './support/steps';

/** Ten students who each answer once a day, from the first of March. */
function dailyLog(days: number): string {
  const rows = Array.from({ length: 10 * days }, (_, row) => {
    const day = new Date(Date.UTC(2026, 2, 1 + Math.floor(row / 10))).toISOString().slice(0, 10);
    return `s${row % 10},k${row % 3},${day},${Number(row % 7 > 2 * (row % 3))}`;
  });
  return ['student,skill,time,correct', ...rows].join('\n');
}

const choice = (name: string) => page.getByRole('combobox', { name, exact: true });

useBrowser('file');

test("a run goes on training on the class's next month, which it forecasts from a date", async () => {
  for (const [name, days] of Object.entries({ April: 61, March: 31 })) {
    await pickFiles(page, scratch.write(`${name}.csv`, dailyLog(days)));
    await storeAs(page, name);
  }
  await button(page, 'Train').click();
  await choice('Model').selectOption({ label: 'PFA' });
  await choice('Preset').selectOption({ label: 'As published' });
  await choice('Protocol').selectOption({ label: 'By time, response by response' });
  await expect(page.getByRole('main')).toContainText('the test from 2026-03-26');
  await startTraining(page, {}, []);
  await expect(stat(page, 'Responses scored')).toHaveText('60');
  await expect(page.getByRole('main')).toContainText('students whom fold 1 was trained on');

  await page.getByText('Train on new data').click();
  await expect(choice('Data set').locator('option:checked')).toHaveText('April');
  await expect(page.getByRole('alert')).toContainText("was made from 10 of this log's 10 students");
  await choice('Protocol').selectOption({ label: 'By time, as a forecast' });
  await textbox(page, 'Test from').fill('2026-04-21');
  await expect(page.getByRole('main')).toContainText('the test from 2026-04-21');
  await expectAccessible(page);
  await startTraining(page, {}, []);
  await expect(stat(page, 'Responses scored')).toHaveText('100');
  await expect(page.getByRole('note')).toContainText('Training went on from fold 1 of "PFA as published on March"');
});
