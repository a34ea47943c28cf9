import { createWriteStream, existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { Refusal } from '../common/refusal';
import { writeWhole } from '../common/write-whole';

const uploadQuery = z.object({
  batch: z.uuid(),
  name: z.string().regex(/^(?!\.\.?$)[^/\\\0]+$/),
});

/**
 * Streams a file to the disk and returns its path. A batch shares a folder and its files keep their names,
 * because some formats go by a file's name or its neighbours.
 */
export async function receiveUpload(request: IncomingMessage, query: URLSearchParams, folder: string): Promise<string> {
  const { data } = uploadQuery.safeParse(Object.fromEntries(query));
  if (!data) throw new Refusal('An upload needs a batch id, and a file name without a folder.');
  const batchFolder = join(folder, 'uploads', data.batch);
  await mkdir(batchFolder, { recursive: true });

  const path = join(batchFolder, data.name);
  await writeWhole(path, async (partial) => {
    await pipeline(request, createWriteStream(partial));
    if (existsSync(path)) throw new Refusal(`Two of the files are called "${data.name}". Rename one of them.`);
  });
  return path;
}
