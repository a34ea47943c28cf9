import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Command } from 'commander';
import { Refusal } from '../common/refusal';
import { trainingStart } from '../grading/models/bases';
import type { StageOptions } from '../grading/stage';
import { collectSetting, parseWhole } from './flag-values';
import { withCpuFallback } from './cpu-fallback';
import { GRADING_MODEL } from './output/file-kinds';
import { type Inputs, type OutputFile, prepareOutput } from './output/output-file';
import { withProgress } from './progress';

export interface StageFlags {
  base: string;
  out: string;
  set?: Record<string, unknown>;
  seed?: number;
  device?: string;
  checkpoints?: string;
  download?: boolean;
  json?: boolean;
}

function parseBase(given: string): string {
  const { name, note } = trainingStart(given);
  if (note) console.error(note);
  return name;
}

/** The flags that `adapt` and `fine-tune` share. */
export function addStageFlags(command: Command, defaults: Pick<StageFlags, 'base' | 'out'>): Command {
  return command
    .option(
      '--base <model>',
      'a Hugging Face name, a folder, a saved model, or "ready-small"',
      parseBase,
      defaults.base,
    )
    .option('--out <file>', 'where to save the model', defaults.out)
    .option('--set <key=value>', 'one of the settings; repeatable', collectSetting)
    .option('--seed <number>', 'the seed of training (default: 1)', parseWhole)
    .option('--device <name>', 'auto (the default), cpu, gpu or cuda; see "tracemark devices"')
    .option('--checkpoints <folder>', 'keep checkpoints here; the same command then resumes from them')
    .option('--download', 'agree to downloading the base')
    .option('--json', 'print the result as one JSON object');
}

export async function prepareModelFile({ out, base }: StageFlags, inputs: Inputs): Promise<OutputFile> {
  if (!out.endsWith('.safetensors'))
    throw new Refusal(`--out must name a file that ends in .safetensors, not "${out}".`);
  await mkdir(dirname(out), { recursive: true });
  return prepareOutput(out, GRADING_MODEL, [base, ...inputs]);
}

export function runStage<T>(
  flags: Pick<StageFlags, 'seed' | 'device' | 'checkpoints'>,
  work: (options: StageOptions) => Promise<T>,
): Promise<T> {
  return withCpuFallback({ device: flags.device, checkpointFolder: flags.checkpoints }, (deviceOptions) =>
    withProgress(({ signal, show }) =>
      work({
        ...deviceOptions,
        seed: flags.seed,
        signal,
        onProgress: ({ stage, fraction, secondsLeft }) => show(fraction, stage, secondsLeft),
      }),
    ),
  );
}
