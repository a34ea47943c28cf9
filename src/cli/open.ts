import { Command } from 'commander';
import { Refusal } from '../common/refusal';
import { portOption, serve } from './serve';
import { shell } from './shell';

async function open(options: { port: number }): Promise<void> {
  try {
    process.exitCode = await shell.openWindow();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    console.error(`Tracemark cannot open its window, because ${error.message}. It serves the same interface instead.`);
    await serve(options);
  }
}

export const openCommand = new Command('open')
  .description('open the app, or serve it if there can be no window (the default)')
  .addOption(portOption)
  .action(open);
