import { fileURLToPath } from 'node:url';
import { Command, InvalidArgumentError, Option } from 'commander';
import { shell } from './shell';

function parsePort(text: string): number {
  if (!/^\d+$/.test(text) || Number(text) > 65535) throw new InvalidArgumentError('Give a number from 0 to 65535.');
  return Number(text);
}

export const portOption = new Option('--port <number>', 'the port to listen on').argParser(parsePort).default(0, 'any');

/** Serves until the process is told to stop. */
export async function serve({ port }: { port: number }): Promise<void> {
  const { startServer } = await import('./serve-http');
  const server = await startServer({
    port,
    pagesFolder: fileURLToPath(new URL('../renderer', import.meta.url)),
    spawnWorker: shell.spawnWorker,
  });
  const stopped = new Promise((resolve) => {
    // Not `once`: under npm, Ctrl+C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, resolve);
  });
  console.error('Open this address in a browser. Anyone who has it can use Tracemark as you. Ctrl+C stops the server.');
  console.log(server.url);
  await stopped;
  await server.close();
}

export const serveCommand = new Command('serve')
  .description('serve the interface to a browser on this machine')
  .addOption(portOption)
  .action(serve);
