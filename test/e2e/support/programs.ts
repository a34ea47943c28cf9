import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';

export const ROOT = fileURLToPath(new URL('../../..', import.meta.url));

const ELECTRON_FILES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Electron.app/Contents/MacOS/Electron',
  win32: 'electron.exe',
};

export const electronPath = [
  join(
    process.env.ELECTRON_OVERRIDE_DIST_PATH ?? join(ROOT, 'node_modules/electron/dist'),
    ELECTRON_FILES[process.platform] ?? 'electron',
  ),
].find(existsSync);

export const hasDisplay = process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

const onPath = (name: string) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, name));

export const chromiumPath = [
  ...['chromium', 'chromium-browser', 'google-chrome'].flatMap(onPath),
  chromium.executablePath(),
].find(existsSync);
