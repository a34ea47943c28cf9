// The one running Tracemark that a spec drives: the desktop app, or `serve` in Chromium.
// The `let` exports are live, so after a restart `page` is the new window wherever it is imported.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { type Browser, chromium, type ElectronApplication, expect, type Page, test } from '@playwright/test';
import { available } from '../../support/requirements';
import { type SeedClass, seedClass } from '../../support/seed-class';
import { collectErrors, WINDOW } from './checks';
import { openDesktop } from './desktop';
import { Scratch } from './files';
import { chromiumPath, electronPath, hasDisplay, ROOT } from './programs';
import { declineGraderOffer } from './review';
import { type Server, startServe } from './server';
import { heading } from './steps';

export let scratch: Scratch;
export let page: Page;
/** Undefined in a browser. */
export let app: ElectronApplication | undefined;
export let server: Server;
/** What the page has logged as errors. A test fails unless it leaves this empty. */
export const errors: string[] = [];

/** Leaves the word-overlap baseline as the only grader. */
export const NO_MODELS = { TRACEMARK_MODELS: '' };

const SMALL_GRADER_BASE = 'cross-encoder--nli-deberta-v3-xsmall';

/** Of the shared models, leaves only the small ready grader's base: the larger grader would slow every test. */
function withQuickGraders(env: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const shared = process.env.TRACEMARK_MODELS;
  if (!shared || !existsSync(join(shared, SMALL_GRADER_BASE))) return { ...NO_MODELS, ...env };
  const own = scratch.path('quick-models');
  if (!existsSync(own)) {
    mkdirSync(own);
    symlinkSync(resolve(shared, SMALL_GRADER_BASE), join(own, SMALL_GRADER_BASE), 'junction');
  }
  return { TRACEMARK_MODELS: own, ...env };
}

interface StartOptions {
  home?: string;
  env?: NodeJS.ProcessEnv;
}

/** Whether one session serves all the tests of a file, or each test has its own. */
type Scope = 'file' | 'test';

let browser: Browser | undefined;

async function usePage(opened: Page): Promise<void> {
  page = opened;
  page.setDefaultTimeout(60_000);
  collectErrors(page, errors);
  await declineGraderOffer(page);
}

export async function quit(): Promise<void> {
  await app?.close();
  await browser?.close();
  await server?.stop();
  app = browser = undefined;
}

async function launchDesktop(home: string, env?: NodeJS.ProcessEnv, flags?: string[]): Promise<void> {
  await quit();
  const desktop = await openDesktop(home, withQuickGraders(env), flags);
  app = desktop.app;
  // An app that a test has killed must not be asked to quit.
  app.process().once('exit', () => app === desktop.app && (app = undefined));
  await usePage(desktop.page);
}

/** Starts the desktop app in place of whatever is running, and waits for its first screen. */
export async function startDesktop({ home = scratch.home, env }: StartOptions = {}): Promise<void> {
  await launchDesktop(home, env);
  await expect(heading(page, /./)).toBeVisible();
}

/** Starts the desktop app, and answers its message boxes with these buttons in turn. */
export const startDesktopPressing = (home: string, buttons: string[]): Promise<void> =>
  launchDesktop(home, { TEST_BUTTONS: buttons.join() }, ['-r', join(ROOT, 'test/e2e/support/answer-dialogs.cjs')]);

/** Starts `serve` and a browser in place of whatever is running, and waits for the first screen. */
export async function startInBrowser({ home = scratch.home, env }: StartOptions = {}): Promise<void> {
  await quit();
  server = await startServe(home, withQuickGraders(env));
  browser = await chromium.launch({ executablePath: chromiumPath });
  await openFreshTab();
}

/** Replaces the page with one that shares no storage with it. */
export async function openFreshTab(): Promise<void> {
  for (const context of browser!.contexts()) await context.close();
  await usePage(await (await browser!.newContext({ viewport: WINDOW })).newPage());
  await page.goto(server.url);
  await expect(heading(page, /./)).toBeVisible();
}

function addHooks(scope: Scope, setUp: () => unknown): void {
  test[scope === 'file' ? 'beforeAll' : 'beforeEach'](async () => {
    scratch = new Scratch();
    errors.length = 0;
    await setUp();
  });
  test.afterEach(() => expect(errors.splice(0)).toEqual([]));
  test[scope === 'file' ? 'afterAll' : 'afterEach'](async () => {
    await quit();
    scratch.remove();
  });
}

/** `setUp` gets an empty scratch folder, and starts the app unless the tests do. */
export function useDesktop(scope: Scope, setUp: () => unknown = startDesktop): void {
  test.skip(
    !available(electronPath, "Electron's binary (run npx install-electron)") || !available(hasDisplay, 'a display'),
  );
  addHooks(scope, setUp);
}

export function useBrowser(scope: Scope, setUp: () => unknown = startInBrowser): void {
  test.skip(!available(chromiumPath, 'Chromium (run npx playwright install chromium)'));
  addHooks(scope, setUp);
}

/** Stores a class in the session's workspace, whether or not Tracemark is running. */
export function addClass(seed: SeedClass): ReturnType<typeof seedClass> {
  mkdirSync(scratch.home, { recursive: true });
  return seedClass(scratch.home, seed);
}

export async function press(...keys: string[]): Promise<void> {
  for (const key of keys) await page.keyboard.press(key);
}
