// The predictions of a study's run, as numbers for resampling and as CSV. `part` counts the run's data sets.
import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { mapValues } from '../../engine/arrays';
import { decodeSafetensors, writeSafetensors } from '../../engine/safetensors';
import type { Scored } from '../../statistics/bootstrap';

const scoredFile = (folder: string, part: number): string => join(folder, `scored-${part}.safetensors`);
export const csvFile = (folder: string, part: number): string => join(folder, `predictions-${part}.csv.gz`);

export async function writeScored(folder: string, part: number, scored: Scored, csv: Iterable<string>): Promise<void> {
  const arrays = mapValues({ ...scored }, (data) => ({ shape: [data.length], data }));
  await writeSafetensors(scoredFile(folder, part), { arrays, metadata: {} });
  await pipeline(csv, createGzip(), createWriteStream(csvFile(folder, part)));
}

export async function readScored(folder: string, part: number): Promise<Scored> {
  const { groups, truths, predicted } = decodeSafetensors(await readFile(scoredFile(folder, part))).arrays;
  return { groups: groups.data, truths: truths.data, predicted: predicted.data };
}
