import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { fixture } from './support/files';
import { NO_MODELS, page, press, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, goTo, heading, stat, textbox } from './support/steps';

const rowOf = (name: string) => page.getByRole('grid').getByRole('row').filter({ hasText: name });
const totalOf = (name: string) => rowOf(name).getByRole('gridcell').last();
const spinbutton = (name: string) => page.getByRole('spinbutton', { name });

async function enter(text: string, key = 'Enter') {
  await page.keyboard.type(text);
  await press(key);
}

const paste = (text: string) =>
  page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.activeElement!.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);

useBrowser('file', () => startInBrowser({ env: NO_MODELS }));

test('an assignment is made with no file, and its points are typed and pasted', async () => {
  await goTo(page, 'Classes');
  await button(page, 'New assignment on paper').click();
  await textbox(page, 'Assignment’s name').fill('Circuits');
  await textbox(page, 'Class’s name').fill('9A');
  await textbox(page, 'Students').fill('Ann Lee\nBo\tRay\n\nCy Tan\n');
  await spinbutton('Points of Q1').fill('2');
  await page.getByLabel('Skills of Q1').fill('Current; Voltage');
  await button(page, 'One more question').click();
  await expect(spinbutton('Points of Q2')).toBeFocused();
  await page.keyboard.type('3');
  await expectAccessible(page);
  await button(page, 'Create').click();

  await expect(textbox(page, 'Ann Lee, Q1, out of 2')).toBeFocused();
  await enter('1,5', 'Tab');
  await enter('4', 'Tab');
  await expect(page.getByRole('alert')).toHaveText('“4” is more than the 3 that the question is worth.');
  await enter('3', 'Tab');
  await enter('0');
  await expect(totalOf('Ann Lee')).toHaveText('4.5 / 5');
  await expect(totalOf('Bo Ray')).toHaveText('Not yet marked');

  await press('ArrowUp');
  await paste('1\t9\n2\t2\n');
  await expect(page.getByRole('alert')).toContainText('Nothing was pasted. Bo Ray, Q2');
  await paste('1\t½\r\n2\t2\r\n');
  await expect(totalOf('Bo Ray')).toHaveText('1.5 / 5');
  await press('Control+z');
  await expect(rowOf('Cy Tan').getByRole('gridcell')).toHaveText(['', '', 'Not yet marked']);
  await expect(textbox(page, 'Bo Ray, Q1, out of 2')).toHaveValue('0');
  await press('Control+y');
  await expect(totalOf('Cy Tan')).toHaveText('4 / 5');

  await press('Escape', 'Enter');
  await button(page, 'Set absent').click();
  await expect(totalOf('Bo Ray')).toHaveText('Absent');
  await button(page, 'Excuse or adjust: Cy Tan').click();
  await spinbutton('Adjustment to the total').fill('-1');
  await textbox(page, 'Reason').fill('Late');
  await button(page, 'Save').click();
  await expect(totalOf('Cy Tan')).toHaveText(/3 \/ 5\s+\(with −1\)/);
  await expectAccessible(page);

  await button(page, 'Set present: Bo Ray').click();
  await button(page, 'Add questions').click();
  await button(page, 'Add').click();
  await expect(rowOf('Ann Lee').getByRole('gridcell')).toHaveCount(4);
  await rowOf('Ann Lee').getByRole('gridcell').nth(2).click();
  await page.keyboard.type('1');
  await button(page, 'Undo').focus();
  await expect(totalOf('Ann Lee')).toHaveText('5.5 / 6');
  await page.reload();
  await expect(totalOf('Ann Lee')).toHaveText('5.5 / 6');
});

test('a sheet of points becomes marks wherever it is dropped, and can be read as answers', async () => {
  await goTo(page, 'Graders');
  await dropFiles(page, fixture('quiz/paper-marks.csv'));
  await expect(spinbutton('Q2 is out of')).toHaveValue('3');
  await button(page, 'Read it as answers instead').click();
  await expect(stat(page, 'Answered')).toHaveText('6');
  await page.getByRole('combobox', { name: 'The cells hold' }).selectOption('Points that I gave');
  await expect(stat(page, 'On paper')).toHaveText('6');
  await expectAccessible(page);
  await button(page, 'Import').click();
  await expect(heading(page, 'Paper marks')).toBeVisible();
  await button(page, 'Enter points').click();
  await expect(totalOf('Ben Adler')).toHaveText('1 / 5');
});

test('scores with their maxima are a log on Data sets', async () => {
  await goTo(page, 'Data sets');
  await dropFiles(page, scratch.write('scores.csv', 'student,item,score,max score\na,q1,7,10\nb,q1,3,10'));
  await expect(page.getByText('Give a pass mark')).toBeVisible();
  await button(page, 'Discard').click();
});

test('bare numbers are asked about, and a grid of 200 by 30 is typed into, filtered and paged', async () => {
  const numbers = Array.from({ length: 30 }, (_, at) => at + 1);
  const rows = Array.from(
    { length: 200 },
    (_, at) => `s${1000 + at},${at % 2 ? '8B' : '8A'},${numbers.map((n) => n % 3)}`,
  );
  const header = `login,section,${numbers.map((n) => (n === 1 ? 'Q1' : `Q${n} (2)`))}`;
  await goTo(page, 'Classes');
  await dropFiles(page, scratch.write('Big.csv', [header, ...rows].join('\n')));
  await expect(button(page, 'They are points that I gave')).toBeVisible();
  await expect(button(page, 'Import')).toBeDisabled();
  await button(page, 'They are points that I gave').click();
  await expect(page.getByRole('alert')).toHaveText('Nothing says what "Q1" is out of.');
  await spinbutton('Q1 is out of').fill('2');
  await press('Tab');
  await button(page, 'Import').click();
  await button(page, 'Enter points').click();

  await expect(textbox(page, 's1000, Q1, out of 2')).toBeFocused();
  for (let cell = 0; cell < numbers.length; cell++) await enter('2', 'Tab');
  await expect(totalOf('s1000')).toHaveText('60 / 60');
  await page.getByRole('combobox', { name: 'Section' }).selectOption('8B');
  await expect(page.getByRole('group', { name: 'Pages of students' })).toContainText('1–40 of 100');
  await expect(totalOf('s1001')).toHaveText('30 / 60');
  await press('PageDown', 'PageDown', 'PageDown', 'PageDown');
  await expect(textbox(page, 's1081, Q1, out of 2')).toBeFocused();
});
