import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** In hexadecimal. */
export const sha256Of = (text: string): string => createHash('sha256').update(text).digest('hex');

/** In hexadecimal. */
export async function hashOfFile(path: string, hash = createHash('sha256'), signal?: AbortSignal): Promise<string> {
  for await (const chunk of createReadStream(path, { signal })) hash.update(chunk);
  return hash.digest('hex');
}
