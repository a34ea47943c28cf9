import { createHash } from 'node:crypto';
import { stat } from 'node:fs/promises';
import { hashOfFile } from '../common/hash';

/** In hexadecimal. A git blob id is the SHA-1 of "blob <size>", a zero byte and the content. */
export type Checksum = { sha256: string } | { gitBlobId: string };

export const hexOf = (checksum: Checksum): string =>
  ('sha256' in checksum ? checksum.sha256 : checksum.gitBlobId).toLowerCase();

export async function matchesChecksum(path: string, checksum: Checksum, signal?: AbortSignal): Promise<boolean> {
  const hash =
    'sha256' in checksum ? createHash('sha256') : createHash('sha1').update(`blob ${(await stat(path)).size}\0`);
  return (await hashOfFile(path, hash, signal)) === hexOf(checksum);
}
