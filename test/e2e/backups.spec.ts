import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { expect, test } from '@playwright/test';
import Sqlite from 'libsql';
import type { GraderDetails } from '../../src/api/types';
import { gradersIn } from '../../src/features/graders/store';
import { openWorkspace } from '../../src/workspace/workspace';
import { expectAccessible } from './support/checks';
import { save } from './support/downloads';
import { addClass, app, page, quit, scratch, startDesktop, startDesktopPressing, useDesktop } from './support/session';
import { button, goTo } from './support/steps';

const dialogs = () => app!.evaluate(async () => Reflect.get(globalThis, 'dialogsShown'));

useDesktop('test', () => addClass({ students: [{ name: 'Robin' }], assignments: [] }));

test('a workspace is exported, opened on another machine, and taken back from there', async () => {
  await startDesktop();
  await goTo(page, 'Backups');
  await expect(page.getByRole('row', { name: /While you worked/ })).toBeVisible();
  await expectAccessible(page);
  const file = await save('Export workspace');
  expect(basename(file)).toMatch(/^Workspace [\d-]+\.tracemark$/);

  await startDesktop({ home: scratch.path('other') });
  const open = async (path: string) => {
    await goTo(page, 'Backups');
    await page.locator('input[type=file]').setInputFiles(path);
    await button(page, 'Open').click();
  };
  await open(scratch.write('notes.txt', 'Not a workspace.'));
  await expect(page.getByText(/notes.txt is damaged, or is not a workspace/)).toBeVisible();
  await open(file);
  await expect(page.getByText(`Opened ${basename(file)}.`)).toBeVisible();
  await goTo(page, 'Classes');
  await expect(button(page, 'Year 9')).toBeVisible();

  await goTo(page, 'Backups');
  await page
    .getByRole('row', { name: /Before a restore/ })
    .getByRole('button')
    .click();
  await button(page, 'Restore').click();
  await expect(page.getByText(/^Restored the backup/)).toBeVisible();
  await goTo(page, 'Classes');
  await expect(button(page, 'Mark a sample class')).toBeVisible();
  await expect(button(page, 'Year 9')).toBeHidden();
});

test('a damaged database is named, and its backup is restored at a click', async () => {
  await startDesktop();
  await goTo(page, 'Classes');
  await button(page, 'Year 9').waitFor();
  await quit();
  const home = scratch.path('damaged');
  cpSync(join(scratch.home, 'backups'), join(home, 'backups'), { recursive: true });
  writeFileSync(join(home, 'workspace.db'), 'What a failing disk left of it.');

  await startDesktopPressing(home, ['Try again', 'Restore backup']);
  await page.getByRole('heading', { level: 1 }).waitFor();
  await goTo(page, 'Classes');
  await expect(button(page, 'Year 9')).toBeVisible();
  const offer = { detail: expect.stringMatching(/is damaged.*go back to the backup of/s) };
  expect(await dialogs()).toMatchObject([offer, offer]);
});

test('a workspace of a newer version, or in a folder that cannot be made, is explained with no restore', async () => {
  const home = scratch.path('newer');
  mkdirSync(home);
  const sqlite = new Sqlite(join(home, 'workspace.db'));
  sqlite.exec('PRAGMA user_version = 999');
  sqlite.close();
  cpSync(join(scratch.home, 'workspace.db'), join(home, 'backups/2026-01-01.db'));
  const before = readFileSync(join(home, 'workspace.db'));
  for (const [folder, cause] of [
    [home, 'newer Tracemark'],
    [join(scratch.write('file', ''), 'workspace'), 'cannot be opened'],
  ]) {
    await startDesktopPressing(folder, []);
    await expect
      .poll(dialogs)
      .toMatchObject([{ detail: expect.stringContaining(cause), buttons: ['Try again', 'Show folder', 'Quit'] }]);
  }
  expect(readFileSync(join(home, 'workspace.db')).equals(before)).toBe(true);
});

test('the Help menu has About, and the licences of what is bundled', async () => {
  await startDesktop();
  const opened = app!.waitForEvent('window');
  const labels = await app!.evaluate(async ({ Menu }) => {
    const { items } = Menu.getApplicationMenu()!.items.at(-1)!.submenu!;
    items[0].click();
    return items.map(({ label }) => label);
  });
  expect(labels).toEqual([
    'Third-party Licences',
    ...(process.platform === 'darwin' ? [] : [expect.stringMatching(/^About/)]),
  ]);
  await expect((await opened).locator('body')).toContainText(
    /Electron \(MIT.*## @tensorflow\/tfjs.*## pdfkit.*## NotoSans_400Regular.*## svelte/s,
  );
});

test('a chosen grader whose base is gone is named on every screen, until another is chosen', async () => {
  const workspace = openWorkspace(scratch.home);
  const details = { base: { kind: 'folder', name: scratch.path('gone') }, settings: { fineTuning: {} } };
  gradersIn(workspace).choose((await gradersIn(workspace).add('Autumn', async () => details as GraderDetails)).id);
  workspace.close();

  await startDesktop();
  const notice = page.getByRole('note').filter({ hasText: 'not from your grader “Autumn”' });
  await goTo(page, 'Classes');
  await expect(notice).toContainText(scratch.path('gone'));
  await notice.getByRole('button', { name: /^Stay with/ }).click();
  await expect(notice).toBeHidden();
});
