import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { FloatArrays } from './arrays';
import { decodeSafetensors, writeSafetensors } from './safetensors';

export interface Checkpoint<Position> {
  arrays: FloatArrays;
  position: Position;
}

export function saveCheckpoint<Position>(file: string, { arrays, position }: Checkpoint<Position>): Promise<void> {
  return writeSafetensors(file, { arrays, metadata: { position: JSON.stringify(position) } });
}

export async function loadCheckpoint<Position>(file: string | undefined): Promise<Checkpoint<Position> | undefined> {
  if (!file || !existsSync(file)) return undefined;
  const { arrays, metadata } = decodeSafetensors(await readFile(file));
  return { arrays, position: JSON.parse(metadata.position) };
}
