import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { FloatArrays } from './arrays';
import { decodeSafetensors, encodeSafetensors } from './safetensors';

export interface Checkpoint<Position> {
  arrays: FloatArrays;
  position: Position;
}

/** Replaces the file in one step, so that a crash leaves the previous checkpoint whole. */
export async function saveCheckpoint<Position>(
  file: string,
  { arrays, position }: Checkpoint<Position>,
): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const bytes = encodeSafetensors({ arrays, metadata: { position: JSON.stringify(position) } });
  await writeFile(`${file}.partial`, bytes, { flush: true });
  await rename(`${file}.partial`, file);
}

export async function loadCheckpoint<Position>(file: string | undefined): Promise<Checkpoint<Position> | undefined> {
  if (!file || !existsSync(file)) return undefined;
  const { arrays, metadata } = decodeSafetensors(await readFile(file));
  return { arrays, position: JSON.parse(metadata.position) };
}
