import { app } from 'electron';
import { launchElectron } from '../cli/open-electron';
import { runProgram } from '../cli/program';
import { shell } from '../cli/shell';
import { spawnUtilityWorker } from './utility-workers';

const flushed = (stream: NodeJS.WriteStream): Promise<unknown> => new Promise((resolve) => stream.write('', resolve));

/**
 * The `tracemark` command of the installed app, whose fuses forbid running as plain Node.
 *
 * @param command How this process was started, up to the user's arguments.
 */
export async function runCommand(command: string[], args: string[]): Promise<void> {
  // Electron's own reading of the app's archive would warn at the user.
  process.noDeprecation = true;
  shell.spawnWorker = spawnUtilityWorker;
  shell.command = command;
  shell.openWindow = () => launchElectron(() => [process.execPath]);
  await runProgram(args);
  await Promise.all([process.stdout, process.stderr].map(flushed));
  app.exit(Number(process.exitCode ?? 0));
}
