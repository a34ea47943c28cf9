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

/** Presses a save button, answers the save dialog with `path`, and returns the name that the app proposed. */
export async function saveAs({ app, page }: Desktop, button: string, path: string): Promise<string> {
  const download = await app.evaluateHandle(
    async ({ session }, path) => ({
      name: new Promise<string>((resolve, reject) =>
        session.defaultSession.once('will-download', (_event, item) => {
          const name = item.getFilename();
          item.setSavePath(path);
          item.once('done', (_event, state) => (state === 'completed' ? resolve(name) : reject(new Error(state))));
        }),
      ),
    }),
    path,
  );
  await page.getByRole('button', { name: button }).click();
  return download.evaluate(({ name }) => name);
}
