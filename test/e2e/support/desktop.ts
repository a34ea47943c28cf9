import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { electronPath, ROOT } from './programs';

export interface Desktop {
  app: ElectronApplication;
  page: Page;
}

/** Starts the built app on the workspace in `home`. */
export async function openDesktop(home: string, extra: NodeJS.ProcessEnv = {}, flags: string[] = []): Promise<Desktop> {
  const env = { ...process.env, ...extra, TRACEMARK_HOME: home } as Record<string, string>;
  delete env.ELECTRON_RUN_AS_NODE;
  const app = await _electron.launch({
    executablePath: electronPath,
    // Clicks can hang under Xvfb with the GPU on, and Chromium refuses its own sandbox to root.
    args: [...flags, ROOT, '--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])],
    env,
  });
  const page = await app.firstWindow();
  page.setDefaultTimeout(60_000);
  return { app, page };
}
