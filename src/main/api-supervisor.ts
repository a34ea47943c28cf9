import { once } from 'node:events';
import { join } from 'node:path';
import { type MessagePortMain, type UtilityProcess, utilityProcess } from 'electron';
import type { FromApi, ToApi } from './messages';
import type { StartFailure } from './offer-recovery';
import { UtilityWorkers } from './utility-workers';

const CLOSE_WITHIN_MS = 5000;

interface Listeners {
  /** The API died and a new one has started. Open windows must connect again. */
  onRestart(): void;
  /** The API cannot start. Resolves to whether it should be tried again. */
  onFailure(failure: StartFailure): Promise<boolean>;
}

/** Keeps one API process running. */
export class ApiSupervisor {
  private child: UtilityProcess | null = null;
  private closing = false;
  private ready = false;
  /** A window waits while the API starts, or while the user is asked what to do because it cannot. */
  private readonly waiting: MessagePortMain[] = [];

  constructor(private readonly listeners: Listeners) {
    this.start();
  }

  connect(port: MessagePortMain): void {
    if (this.ready) this.child?.postMessage({ type: 'connect' } satisfies ToApi, [port]);
    else this.waiting.push(port);
  }

  /** Lets the API record its jobs as interrupted. If it hangs, the next start finds them so anyway. */
  async close(): Promise<void> {
    this.closing = true;
    if (!this.child) return;
    this.child.postMessage({ type: 'close' } satisfies ToApi);
    await once(this.child, 'exit', { signal: AbortSignal.timeout(CLOSE_WITHIN_MS) }).catch(() => {});
  }

  private start(): void {
    const child = utilityProcess.fork(join(import.meta.dirname, 'api-process.js'), [], {
      serviceName: 'Tracemark API',
    });
    const workers = new UtilityWorkers((message) => child.postMessage(message));
    let refusal: StartFailure | undefined;
    this.child = child;

    child.on('message', (message: FromApi) => {
      switch (message.type) {
        case 'ready':
          this.ready = true;
          return this.waiting.splice(0).forEach((port) => this.connect(port));
        case 'refused':
          refusal = message;
          return void child.kill();
        case 'spawn':
          return workers.spawn(message.worker);
        case 'request':
          return workers.send(message.worker, message.request);
        case 'kill':
          return workers.kill(message.worker);
      }
    });

    child.on('exit', async (code) => {
      const { ready } = this;
      this.child = null;
      this.ready = false;
      workers.killAll();
      if (this.closing) return;
      const failure = refusal ?? { message: `Its background process ended with code ${code}.`, restorable: false };
      if (!ready && !(await this.listeners.onFailure(failure))) return;
      this.start();
      if (ready) this.listeners.onRestart();
    });
  }
}
