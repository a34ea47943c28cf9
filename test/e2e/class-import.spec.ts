import { expect, test } from '@playwright/test';
import { expectAccessible } from './support/checks';
import { fixture } from './support/files';
import { NO_MODELS, page, scratch, startInBrowser, useBrowser } from './support/session';
import { button, dropFiles, goTo, heading, settled, stat } from './support/steps';

const select = (name: string) => page.getByRole('combobox', { name });
const chosenIn = (name: string) => select(name).locator('option:checked');
const students = () => page.getByRole('region', { name: 'Students', exact: true });

useBrowser('file', () => startInBrowser({ env: NO_MODELS }));

test.beforeEach(() => goTo(page, 'Classes'));

test('the preview names the encoding, and follows another', async () => {
  await dropFiles(page, fixture('reading/utf8-one-accent.csv'));
  await expect(students()).toContainText('José Ray');
  await expect(chosenIn('Encoding')).toHaveText('Detected: UTF-8');
  await select('Encoding').selectOption('Western European (Windows-1252)');
  await expect(students()).toContainText('JosÃ© Ray');
});

test('each file that is not understood asks for its columns', async () => {
  const rows = ['Pavardė,Vardas,E-mail,Būsena,Ats. 1', 'Kaz,Ona,o@x.lt,Baigta,ledas lengvesnis'];
  const roster = ['E-mail,Grupė', 'o@x.lt,A', 't@x.lt,A'];
  await dropFiles(page, scratch.write('quiz.csv', rows.join('\n')), scratch.write('list.csv', roster.join('\n')));
  await expect(page.getByRole('alert')).toContainText('"Pavardė", "Vardas", "Būsena" in quiz.csv');
  await expect(chosenIn('Būsena holds')).toHaveText('Not used');
  await expect(button(page, 'Import')).toBeDisabled();
  await expectAccessible(page);
  await select('Vardas holds').selectOption('First name');
  await expect(button(page, 'Go on to list.csv')).toBeVisible();
  await select('Pavardė holds').selectOption('Last name');
  await button(page, 'Go on to list.csv').click();
  await button(page, 'Read it like this').click();
  await expect(students()).toContainText('Ona Kaz');
  await expect(stat(page, 'Questions')).toHaveText('1');
  await expect(stat(page, 'Absent')).toHaveText('1');
});

test('rows that may be one student wait for the teacher, and are stored as she says', async () => {
  const rows = ['Ann Lee,7,first', 'Bo Ray,7,air', 'Anne Lee,7,second', 'Ben Smith,,cold', 'Ben Smith,,light'];
  await dropFiles(page, scratch.write('Ice.csv', ['Name,Roll No,Why does ice float?', ...rows].join('\n')));
  await expect(select('Ann Lee is')).toBeVisible();
  await expect(button(page, 'Import')).toBeDisabled();
  await expectAccessible(page);
  await select('Ann Lee is').selectOption('Anne Lee');
  await select('Ben Smith (2) is').selectOption('Someone else');
  await settled(page);
  await expect(students().getByRole('cell')).toHaveText(['air', 'second', 'cold', 'light']);
  await button(page, 'Import').click();
  await expect(heading(page, 'Ice')).toBeVisible();
  await expect(stat(page, 'Not yet marked')).toHaveText('4');
});
