// Deleting a student after a teacher's day of importing, typing and marking, in both shells.
import { expect, test } from '@playwright/test';
import { filesHolding } from '../support/files-holding';
import { expectAccessible } from './support/checks';
import { page, scratch, startDesktop, startInBrowser, useBrowser, useDesktop } from './support/session';
import { button, dropFiles, goTo } from './support/steps';

const QUIZ = `Name,Email,Why does ice float?,What is the unit of force?
Zelda Newton,zn77@example.edu,The magpie says that it is less dense,newton
Will Baker,wb@example.edu,I copied from zelda,It is the newton
Ada Okafor,ao@example.edu,By Newton’s third law it is pushed up,Newton
`;
const HERS = ['Zelda', 'zelda', 'zn77', 'magpie'];

const SHELLS = [
  { name: 'the desktop app', use: useDesktop, start: startDesktop },
  { name: 'serve', use: useBrowser, start: startInBrowser },
];

for (const { name, use, start } of SHELLS) {
  test.describe(name, () => {
    use('test');

    test('keeps nothing of her, even of what was typed and not saved', async () => {
      const reference = () => page.getByLabel('Reference 1', { exact: true });
      const openClass = async () => {
        await goTo(page, 'Classes');
        await page.getByRole('main').getByRole('button', { name: 'Year 9' }).click();
      };
      await dropFiles(page, scratch.write('Forces.csv', QUIZ));
      await page.getByRole('textbox', { name: /class/i }).fill('Year 9');
      await page.getByRole('button', { name: /^Import/ }).click();
      await openClass();
      await button(page, 'Forces').click();
      await button(page, 'Edit question 1').click();
      await reference().fill('As Zelda says, it is less dense.');
      await page.reload();
      await expect(reference()).toHaveValue('As Zelda says, it is less dense.');
      // Restarting makes the window write out all that it stores.
      await start();

      await openClass();
      await button(page, 'Privacy').click();
      await page.getByRole('combobox', { name: 'Who to delete' }).selectOption({ label: 'Zelda Newton' });
      await expect(page.getByRole('checkbox', { name: /I copied from/ })).toBeChecked();
      await expectAccessible(page);
      await button(page, 'Delete for good…').click();
      await button(page, 'Delete for good').click();
      await expect(page.getByText('The student has been deleted for good.')).toBeVisible();
      expect(filesHolding([scratch.home], HERS)).toEqual([]);
      expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/zelda/i);

      await openClass();
      await button(page, 'Forces').click();
      await expect(reference()).toHaveValue('As [name] says, it is less dense.');
      await button(page, 'Cancel').click();
      await button(page, 'Mark question 1').click();
      await expect(page.getByText('By Newton’s third law it is pushed up').first()).toBeVisible();
    });
  });
}
