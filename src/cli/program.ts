import { Command } from 'commander';
import { description, version } from '../../package.json';
import { Refusal } from '../common/refusal';
import { storageFault } from '../common/storage-fault';
import { adaptCommand } from './adapt';
import { breakdownCommand } from './breakdown';
import { convertCommand } from './convert';
import { demoCommand } from './demo';
import { devicesCommand } from './devices';
import { exportCommand } from './export';
import { fineTuneCommand } from './fine-tune';
import { foldsCommand } from './folds';
import { gradeCommand } from './grade';
import { marksCommand } from './marks';
import { onnxCommand } from './onnx';
import { openCommand } from './open';
import { sendHelpToStandardOutput, watchStandardOutput } from './output/standard-output';
import { predictCommand } from './predict';
import { runsCommand } from './runs';
import { serveCommand } from './serve';
import { stdioCommand } from './stdio';
import { studyCommand, studyTaskCommand } from './study';
import { textbookCommand } from './textbook';
import { trainCommand } from './train';
import { workspaceCommand } from './workspace';

function errorCode(error: unknown): unknown {
  return error instanceof Error && 'code' in error ? error.code : undefined;
}

const reported = new Set<unknown>();

/** A refusal, or a failed system call such as a write to a full disk, is the user's to mend. Anything else is a bug. */
function fail(error: unknown): void {
  // The reader has seen enough, as in `tracemark convert log.csv | head`.
  if (errorCode(error) === 'EPIPE') return;
  const expected = error instanceof Refusal || (error instanceof Error && 'syscall' in error);
  const message = storageFault(error) ?? (expected && error.message);
  const report = message ? `tracemark: ${message.replace(/\s*\n\s*/g, ' ')}` : error;
  // A failed write is heard both by the stream and by the command, and so is every later one.
  if (reported.has(report)) return;
  reported.add(report);
  console.error(report);
  process.exitCode = 1;
  // Commander exits with 0 after printing help, whether or not that could be written.
  process.once('exit', () => (process.exitCode = 1));
}

export const program = new Command('tracemark').description(description).version(version);
program.hook('preAction', async (_, command) => {
  if (command !== devicesCommand && !command.options.some(({ long }) => long === '--device')) return;
  process.env.TRACEMARK_CUDA ||= (await import('../features/devices/store')).readDeviceChoice().cudaFolder;
});
const commands = [
  demoCommand,
  convertCommand,
  trainCommand,
  runsCommand,
  breakdownCommand,
  predictCommand,
  exportCommand,
  onnxCommand,
  stdioCommand,
  textbookCommand,
  gradeCommand,
  marksCommand,
  adaptCommand,
  fineTuneCommand,
  studyCommand,
  foldsCommand,
  serveCommand,
  devicesCommand,
  workspaceCommand,
];
for (const command of commands) program.addCommand(command);
program.addCommand(studyTaskCommand, { hidden: true });

/** Returns when the command has ended, with its verdict in `process.exitCode`. */
export async function runProgram(args: string[]): Promise<void> {
  watchStandardOutput(fail);
  process.stderr.on('error', () => {});
  // As the default, `open` would take a mistyped command for an argument, and hide commander's "Did you mean".
  const namesCommand = /^[^-]/.test(args[0] ?? '');
  program.addCommand(openCommand, { isDefault: !namesCommand });
  sendHelpToStandardOutput(program);
  await program.parseAsync(args, { from: 'user' }).catch(fail);
}
