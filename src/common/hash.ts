import { createHash, hash as hashAtOnce } from 'node:crypto';
import { createReadStream } from 'node:fs';

/** In hexadecimal. */
export const sha256Of = (text: string): string => hashAtOnce('sha256', text);

/** In hexadecimal. */
export async function hashOfFile(path: string, hash = createHash('sha256'), signal?: AbortSignal): Promise<string> {
  for await (const chunk of createReadStream(path, { signal })) hash.update(chunk);
  return hash.digest('hex');
}
