#!/usr/bin/env node
import { Command } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../common/refusal';
import { adaptCommand } from './adapt';
import { convertCommand } from './convert';
import { demoCommand } from './demo';
import { devicesCommand } from './devices';
import { fineTuneCommand } from './fine-tune';
import { gradeCommand } from './grade';
import { onnxCommand } from './onnx';
import { openCommand } from './open';
import { predictCommand } from './predict';
import { runsCommand } from './runs';
import { serveCommand } from './serve';
import { studyCommand, studyTaskCommand } from './study';
import { textbookCommand } from './textbook';
import { trainCommand } from './train';

function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

/** A refusal, or a failed system call such as a write to a full disk, is the user's to mend. Anything else is a bug. */
function fail(error: unknown): void {
  // The reader has seen enough, as in `tracemark convert log.csv | head`.
  if (errorCode(error) === 'EPIPE') process.exit();
  const expected = error instanceof Refusal || (error instanceof Error && 'syscall' in error);
  console.error(expected ? `tracemark: ${error.message.replace(/\s*\n\s*/g, ' ')}` : error);
  process.exitCode = 1;
}

process.stdout.on('error', fail);
process.stderr.on('error', () => {});

const program = new Command('tracemark').description(description).version(version);
program.hook('preAction', async (_, command) => {
  if (command !== devicesCommand && !command.options.some(({ long }) => long === '--device')) return;
  process.env.TRACEMARK_CUDA ||= (await import('../workspace/device-choice')).readDeviceChoice().cudaFolder;
});
const commands = [
  demoCommand,
  convertCommand,
  trainCommand,
  runsCommand,
  predictCommand,
  onnxCommand,
  textbookCommand,
  gradeCommand,
  adaptCommand,
  fineTuneCommand,
  studyCommand,
  serveCommand,
  devicesCommand,
];
for (const command of commands) program.addCommand(command);
program.addCommand(studyTaskCommand, { hidden: true });

// As the default, `open` would take a mistyped command for an argument, and hide commander's "Did you mean".
const namesCommand = /^[^-]/.test(process.argv[2] ?? '');
program.addCommand(openCommand, { isDefault: !namesCommand });

await program.parseAsync(process.argv).catch(fail);
