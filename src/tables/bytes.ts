import { open, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { messageOf, Refusal } from '../common/refusal';

const CHUNK_BYTES = 1 << 16;
const GZIP_SIGNATURE = 0x1f8b;

/** A file's content, unpacked if it is gzipped. Progress is the fraction of the file on disk that has been read. */
export async function* readBytes(path: string, onProgress?: (fraction: number) => void): AsyncGenerator<Buffer> {
  const file = await open(path).catch((error) => Promise.reject(unreadableFile(path, error)));
  try {
    const { size } = await file.stat();
    const { buffer: signature } = await file.read(Buffer.alloc(2), 0, 2, 0);
    const stored = file.createReadStream({ start: 0, highWaterMark: CHUNK_BYTES });
    const content =
      signature.readUInt16BE() === GZIP_SIGNATURE
        ? pipeline(stored, createGunzip({ chunkSize: CHUNK_BYTES }), () => {}) // Its errors surface in the loop.
        : stored;
    for await (const chunk of content) {
      onProgress?.(Math.min(1, stored.bytesRead / size));
      yield chunk;
    }
  } catch (error) {
    throw unreadableFile(path, error);
  } finally {
    await file.close();
  }
}

/** The content up to a little past `limit` bytes, and whether that is all of it. */
export async function readStart(path: string, limit: number): Promise<{ bytes: Buffer; whole: boolean }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of readBytes(path)) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return { bytes: Buffer.concat(chunks), whole: length <= limit };
}

/** Words a failure to read a file for the user. */
export function unreadableFile(path: string, error: unknown): Refusal {
  const code = (error as NodeJS.ErrnoException).code ?? '';
  if (code === 'ENOENT') return new Refusal(`There is no file or folder at ${path}.`);
  if (code === 'EISDIR') return new Refusal(`${path} is a folder. Give a file.`);
  if (code === 'EACCES' || code === 'EPERM' || code === 'EBUSY')
    return new Refusal(`${path} may not be read. Close it in any other program, and check its permissions.`);
  if (code.startsWith('Z_')) return new Refusal(`${basename(path)} is a damaged or incomplete gzip file.`);
  return new Refusal(`${basename(path)} cannot be read: ${messageOf(error)}.`);
}

/** The whole content, which must not be over `limit` bytes. */
export async function readWithin(path: string, limit: number): Promise<Buffer> {
  if (((await stat(path).catch(() => null))?.size ?? 0) > limit) throw tooLarge(basename(path), limit);
  const { bytes, whole } = await readStart(path, limit);
  if (whole) return bytes;
  throw tooLarge(basename(path), limit);
}

export const tooLarge = (name: string, limit: number): Refusal =>
  new Refusal(`${name} is larger than the limit of ${limit / 1e6} MB. Split it into parts.`);
