import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { BrowserWindow } from 'electron';
import { RESOURCES } from '../common/resources';

/** The build writes the last three from the packages that it bundles. */
const FILES = [
  join(RESOURCES, 'notices.md'),
  ...['main', 'main/fonts', 'renderer'].map((part) => join(dirname(import.meta.dirname), part, 'licences.md')),
];

export const LICENCES_PATH = '/licences.txt';

export async function readLicences(): Promise<string> {
  return (await Promise.all(FILES.map((file) => readFile(file, 'utf8')))).join('\n\n');
}

export function showLicences(origin: string): void {
  const window = new BrowserWindow({
    title: 'Third-party licences',
    parent: BrowserWindow.getAllWindows().at(-1),
    width: 760,
    height: 640,
    webPreferences: { sandbox: true, spellcheck: false },
  });
  window.removeMenu();
  void window.loadURL(origin + LICENCES_PATH);
}
