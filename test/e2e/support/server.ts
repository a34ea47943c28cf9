import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './programs';

export interface Server {
  url: string;
  stop(): Promise<void>;
}

/** Starts the built `tracemark serve` on the workspace in `home`. */
export async function startServe(home: string, env: NodeJS.ProcessEnv = {}): Promise<Server> {
  const server = spawn(process.execPath, [join(ROOT, 'out/main/cli.js'), 'serve'], {
    env: { ...process.env, ...env, TRACEMARK_HOME: home },
  });
  let errors = '';
  server.stderr.on('data', (text) => (errors += text));
  const closed = once(server, 'close');
  for await (const url of createInterface(server.stdout)) {
    server.stdout.resume();
    return {
      url,
      async stop() {
        server.kill();
        await closed;
      },
    };
  }
  await closed;
  throw new Error(`The server ended before it printed its address.\n${errors}`);
}
