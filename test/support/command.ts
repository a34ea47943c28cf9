import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

type Environment = Record<string, string | undefined>;

/** Starts the built command, which `npm test` builds first. It is stopped when the current test ends. */
export function startCommand(args: string[], env: Environment = {}) {
  const child = spawn(process.execPath, [resolve('out/main/cli.js'), ...args], { env: { ...process.env, ...env } });
  const exited = once(child, 'exit').then(([code]) => code as number | null);
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return { child, exited, stderr: text(child.stderr) };
}

export async function runCommand(args: string[], env: Environment = {}) {
  const { child, exited, stderr } = startCommand(args, env);
  return { stdout: await text(child.stdout), stderr: await stderr, code: await exited };
}

/** Starts a command that serves, and waits for the address that it prints. */
export async function startServing(args: string[], env: Environment) {
  const command = startCommand(args, env);
  for await (const url of createInterface(command.child.stdout)) return { ...command, url };
  throw new Error(`It printed no address. ${await command.stderr}`);
}
