// Standard output that reports every failed write. Commands write to it, and never to `process.stdout`.
import { Console } from 'node:console';
import { fstatSync, writeFileSync } from 'node:fs';
import { Writable } from 'node:stream';
import type { Command } from 'commander';

const { stdout } = process;
const stats = fstatSync(stdout.fd);
const isFile = !stdout.isTTY && (stats.isFile() || stats.isCharacterDevice());

function write(chunk: Buffer, _encoding: string, done: (error?: Error) => void): void {
  try {
    writeFileSync(stdout.fd, chunk);
  } catch (error) {
    return done(error as Error);
  }
  done();
}

/**
 * Node writes to a file once and ignores how many bytes were taken, so a disk that fills up would cut the output short
 * without an error. `writeFileSync` goes on until all are written, or throws.
 */
export const standardOutput: Writable = isFile ? new Writable({ write }) : stdout;

/** Sends `console.log` to `standardOutput` too, and reports each failure to write there. */
export function watchStandardOutput(onFailure: (error: unknown) => void): void {
  globalThis.console = new Console(standardOutput, process.stderr);
  standardOutput.on('error', onFailure);
  // --help and --version end the process before the stream's own event.
  process.once('exit', () => standardOutput.errored && onFailure(standardOutput.errored));
}

/** Commander's help and version, for a command and all below it. */
export function sendHelpToStandardOutput(command: Command): void {
  command.configureOutput({ writeOut: (text) => standardOutput.write(text) });
  command.commands.forEach(sendHelpToStandardOutput);
}
