import { type ChildProcess, execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium, expect, type Page, test } from '@playwright/test';
import { ROOT } from '../e2e/support/programs';
import { allSaved, answerList } from '../e2e/support/review';
import { button, goTo, startTraining, stat, timelineInWords } from '../e2e/support/steps';
import { expectDemoAndServe, run } from './command';

const PROGRAM = '/usr/lib/tracemark/tracemark';
const [, , uid, gid, , HOME] = execFileSync('getent', ['passwd', 'tracemark-test'], { encoding: 'utf8' }).split(':');
const asUser = (env = {}) => ({
  uid: Number(uid),
  gid: Number(gid),
  cwd: HOME,
  env: { HOME, PATH: '/usr/bin:/bin', ...env },
});

// Chromium's sandbox needs namespaces, which a container may withhold.
const sandboxFlags = spawnSync('unshare', ['--pid', '--net', '--fork', 'true']).status === 0 ? [] : ['--no-sandbox'];

let app: ChildProcess;

/** The fuses forbid the inspector that Playwright's Electron driver needs, so it drives the page as a browser's. */
async function launch(): Promise<Page> {
  app = spawn(PROGRAM, ['--remote-debugging-port=0', '--disable-gpu', ...sandboxFlags], {
    ...asUser({ DISPLAY: process.env.DISPLAY }),
    detached: true,
  });
  const said = [];
  for await (const line of createInterface(app.stderr!)) {
    const address = /ws:\S+/.exec(line)?.[0];
    said.push(line);
    if (!address) continue;
    app.stderr!.resume();
    const [context] = (await chromium.connectOverCDP(address)).contexts();
    const page = context.pages()[0] ?? (await context.waitForEvent('page'));
    page.setDefaultTimeout(120_000);
    return page;
  }
  throw new Error(said.join('\n'));
}

async function kill() {
  if (!app || app.exitCode !== null || app.signalCode) return;
  process.kill(-app.pid!, 'SIGKILL');
  await once(app, 'exit');
}

test.afterEach(kill);

test('the package is under 200 MB, and has a menu entry, an icon and only the binaries of this system', async () => {
  const [deb] = readdirSync(join(ROOT, 'release')).filter((name) => name.endsWith('.deb'));
  expect(statSync(join(ROOT, 'release', deb)).size).toBeLessThan(200e6);
  const files = (await run('dpkg', ['--listfiles', 'tracemark'])).stdout.split('\n');
  expect(files).toContain('/usr/share/icons/hicolor/512x512/apps/tracemark.png');
  expect(readFileSync('/usr/share/applications/tracemark.desktop', 'utf8')).toContain('Name=Tracemark');
  expect(
    files
      .filter((file) => /\.(node|dll|dylib)$/.test(file))
      .map((file) => basename(file))
      .sort(),
  ).toEqual(['index.node', 'onnxruntime_binding.node']);
});

test('an ordinary user trains a model and marks answers, and a kill loses neither', async () => {
  let page = await launch();
  await button(page, 'Mark a sample class').click();
  await button(page, 'Mark Quiz 4').click();
  await button(page, 'Not now').click();
  await page.getByText('Suggested by').waitFor();
  await answerList(page).waitFor();
  const progress = () => page.getByRole('button', { name: /^Question 1,/ }).getAttribute('aria-label');
  const unmarked = await progress();
  await page.keyboard.press('1');
  await expect.poll(progress).not.toBe(unmarked);
  await allSaved(page);
  const marked = await progress();

  await goTo(page, 'Training');
  await button(page, 'Add the sample log').click();
  await startTraining(page, { 'Most epochs': 2 }, [3, 4, 5]);
  const auc = await stat(page, 'Test AUC').innerText();
  expect(Number(auc)).toBeGreaterThan(0.5);
  expect((await run('tracemark', ['runs'], asUser())).stdout).toContain(auc);

  await kill();
  page = await launch();
  await goTo(page, 'Model mastery');
  await page.getByRole('table', { name: 'Heat map' }).getByRole('button', { name: 'Unseen' }).first().click();
  await expect(timelineInWords(page).first()).toContainText('% now');
  await goTo(page, 'Classes');
  await button(page, 'Sample science class').click();
  await button(page, 'Mark Quiz 4').click();
  await expect.poll(progress).toBe(marked);
});

test('the package provides the command, which needs no display', async () => {
  await expectDemoAndServe('tracemark', asUser());
  await expect(run('tracemark', ['train', 'missing.csv'], asUser())).rejects.toMatchObject({
    code: 1,
    stderr: 'tracemark: There is no file or folder at missing.csv.\n',
  });
});

test('the program cannot be made to run other code', async () => {
  const command = ['--no-sandbox', '--ozone-platform=headless', '--inspect=0', '--', '--version'];
  const env = { ELECTRON_RUN_AS_NODE: '1', NODE_OPTIONS: '--require=/missing.js' };
  const { stdout, stderr } = await run(PROGRAM, command, asUser(env));
  expect(stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  expect(stderr).not.toContain('Debugger listening');
});
