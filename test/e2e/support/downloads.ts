// Presses a save button in either shell, and reads the file that it gives.
import { mkdtempSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { ElectronApplication } from '@playwright/test';
import { strFromU8, unzipSync } from 'fflate';
import { readCsv } from './files';
import { app, page, scratch } from './session';
import { button } from './steps';

async function saveInDesktop(app: ElectronApplication, buttonName: string, folder: string): Promise<string> {
  const download = await app.evaluateHandle(
    async ({ session }, prefix) => ({
      path: new Promise<string>((resolve, reject) =>
        session.defaultSession.once('will-download', (_event, item) => {
          const path = prefix + item.getFilename();
          item.setSavePath(path);
          item.once('done', (_event, state) => (state === 'completed' ? resolve(path) : reject(new Error(state))));
        }),
      ),
    }),
    folder + sep,
  );
  await page.getByRole('button', { name: buttonName }).click();
  return download.evaluate(({ path }) => path);
}

async function saveInBrowser(buttonName: string, folder: string): Promise<string> {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, buttonName).click()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** Returns the path of the file, which is in a new folder under the name that Tracemark proposed. */
export function save(buttonName: string): Promise<string> {
  const folder = mkdtempSync(scratch.path('saved-'));
  return app ? saveInDesktop(app, buttonName, folder) : saveInBrowser(buttonName, folder);
}

export const savedText = async (buttonName: string): Promise<string> => readFileSync(await save(buttonName), 'utf8');

export const savedCsv = async (buttonName: string): Promise<Record<string, string>[]> =>
  readCsv(await save(buttonName));

/** The text of one file in the saved zip. */
export const savedZipEntry = async (buttonName: string, entry: string): Promise<string> =>
  strFromU8(unzipSync(readFileSync(await save(buttonName)))[entry]);
