import { join } from 'node:path';
import { BrowserWindow } from 'electron';
import { RESOURCES } from '../common/resources';
import { PAGE_ORIGIN } from './pages';

/** The About box cannot read from the installed app's archive, so the installer leaves this file outside it. */
export const ICON = join(RESOURCES, 'icon.png').replace('app.asar', 'app.asar.unpacked');

/** Brings the one window forward, and opens it first if there is none. */
export function showWindow(): void {
  const existing = BrowserWindow.getAllWindows().find((window) => !window.getParentWindow());
  if (existing) {
    if (existing.isMinimized()) existing.restore();
    return existing.focus();
  }

  const window = new BrowserWindow({
    width: 1280,
    height: 820,
    minWidth: 720,
    minHeight: 480,
    icon: ICON,
    show: false,
    webPreferences: {
      preload: join(import.meta.dirname, '../preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });
  window.once('ready-to-show', () => window.show());
  void window.loadURL(`${PAGE_ORIGIN}/`);
}
