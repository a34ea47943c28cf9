import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { createORPCClient } from '@orpc/client';
import { RPCLink } from '@orpc/client/message-port';
import type { Page } from '@playwright/test';
import { describe, expect, onTestFinished, test } from 'vitest';
import type { Api } from '../../src/api/types';
import { openDesktop } from '../e2e/support/desktop';
import { electronPath, hasDisplay } from '../e2e/support/programs';
import { endlessRun, isAlive, jobWhen, quickRun, startApi, whenDone } from '../support/api';
import { runCommand } from '../support/command';
import { available } from '../support/requirements';
import { temporaryFolder } from '../support/temporary-folder';

const patiently = { timeout: 60_000 };

async function open() {
  const home = temporaryFolder();
  const { app, page } = await openDesktop(home);
  onTestFinished(() => app.close().catch(() => {}));
  await page.getByRole('navigation').waitFor();
  return { app, page, home };
}

/** Connects through the page's own preload, as a screen does. */
async function connectThrough(page: Page): Promise<Api> {
  const { port1: ours, port2: relay } = new MessageChannel();
  onTestFinished(() => relay.close());
  const receiver = `receive${Date.now()}`;
  await page.exposeFunction(receiver, (data: string | Uint8Array) => relay.postMessage(data));
  const port = await page.evaluateHandle((receiver) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => Reflect.get(globalThis, receiver)(data);
    globalThis.postMessage('connect-api', globalThis.origin, [port2]);
    return port1;
  }, receiver);
  relay.onmessage = ({ data }) => port.evaluate((port, data) => port.postMessage(data), data).catch(() => {});
  return createORPCClient(new RPCLink({ port: ours }));
}

async function startTraining(api: Api) {
  const job = await api.training.start({ datasetId: (await api.datasets.addSample()).id, request: endlessRun });
  return jobWhen(api, job, ({ curves }) => curves.length > 0);
}

describe.runIf(available(electronPath && hasDisplay, 'Electron and a display'))('the desktop shell', () => {
  test('gives the page no Node, no permission, no network and no other page', async () => {
    let requests = 0;
    const server = createServer((_, response) => response.end(String(++requests)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void server.close());
    const outside = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;

    const { app, page, home } = await open();
    expect(
      await page.evaluate(async (outside) => {
        const script = document.body.appendChild(document.createElement('script'));
        script.textContent = 'document.title = "ran"';
        return {
          node: [typeof Reflect.get(globalThis, 'require'), typeof globalThis.process],
          inlineScriptRan: document.title === 'ran',
          notifications: await Notification.requestPermission(),
          fetched: await fetch(outside).then(Boolean, () => false),
          opened: Boolean(globalThis.open(outside)),
        };
      }, outside),
    ).toEqual({
      node: ['undefined', 'undefined'],
      inlineScriptRan: false,
      notifications: 'denied',
      fetched: false,
      opened: false,
    });

    const stopped = await app.evaluate(async ({ BrowserWindow }, outside) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      void webContents.executeJavaScript(`location.href = ${JSON.stringify(outside)}`);
      return new Promise((resolve) =>
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented)),
      );
    }, outside);
    expect([stopped, requests]).toEqual([true, 0]);
    expect(await app.evaluate(async ({ session }) => session.defaultSession.getSpellCheckerLanguages())).toEqual([]);

    const second = await runCommand([], { TRACEMARK_HOME: home });
    expect(second).toMatchObject({ code: 0, stderr: expect.stringContaining('already open') });
  });

  test("carries a run's predictions to the page", async () => {
    const api = await connectThrough((await open()).page);
    const job = await api.training.start({ datasetId: (await api.datasets.addSample()).id, request: quickRun() });
    const predictions = await api.runs.predictions({ id: (await whenDone(api, job)).runId! });
    expect(await predictions.text()).toMatch(/^student,step,skill,correct,predicted,fold,item\nStudent /);
  });

  test('survives the death of a worker and of the API, and closes its workspace when it quits', async () => {
    const { app, page, home } = await open();
    const api = await connectThrough(page);
    const job = await startTraining(api);
    process.kill(job.pid!, 'SIGKILL');
    const { error } = await jobWhen(api, job, ({ state }) => state === 'failed');
    expect(error).toMatch(process.platform === 'win32' ? /crashed/ : /^The training process was killed \(SIGKILL\)/);

    await api.jobs.resume({ id: job.id });
    await api.jobs.cancel({ id: job.id });
    await jobWhen(api, job, ({ state }) => state === 'cancelled');
    await api.jobs.resume({ id: job.id });
    const { pid } = await jobWhen(api, job, ({ pid }) => pid);

    const reloaded = page.waitForEvent('load');
    const metrics = await app.evaluate(async ({ app }) => app.getAppMetrics());
    process.kill(metrics.find(({ name }) => name === 'Tracemark API')!.pid, 'SIGKILL');
    await reloaded;
    await expect.poll(() => isAlive(pid!), patiently).toBe(false);
    const restarted = await connectThrough(page);
    expect(await restarted.jobs.list()).toMatchObject([{ state: 'interrupted' }]);

    await restarted.jobs.resume({ id: job.id });
    await app.close();
    expect(readdirSync(join(home, 'leases'))).toEqual([]);
    expect(await startApi({ workspaceFolder: home }).api.jobs.list()).toMatchObject([{ state: 'interrupted' }]);
  });

  test('takes its workers and the API with it when it is killed', async () => {
    const { app, page, home } = await open();
    const job = await startTraining(await connectThrough(page));
    process.kill(await app.evaluate(async () => process.pid), 'SIGKILL');
    await expect.poll(() => isAlive(job.pid!), patiently).toBe(false);
    await jobWhen(startApi({ workspaceFolder: home }).api, job, ({ state }) => state === 'interrupted');
  });
});
