import chardet from 'chardet';
import iconv from 'iconv-lite';
import { Refusal } from '../common/refusal';

export const ENCODING_ADVICE = 'Save it as "CSV UTF-8", or choose its encoding (such as windows-1252 or utf-16).';

export function checkEncoding(encoding: string): void {
  if (iconv.encodingExists(encoding) as boolean) return;
  throw new Refusal(`"${encoding}" is not a known encoding. Examples are utf-8, utf-16 and windows-1252.`);
}

export function decodeWhole(bytes: Buffer, encoding?: string): string {
  return iconv.decode(bytes, encoding ?? (chardet.detect(bytes) as string));
}

export async function* decodeStream(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

export async function* decodeStrictUtf8(chunks: AsyncIterable<Buffer>, name: string): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let line = 1;
  const decode = (chunk?: Buffer): string => {
    try {
      return decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      // The search starts past a character that the previous chunk may have begun.
      const text = chunk?.toString() ?? '';
      line += countLineBreaks(text.slice(0, Math.max(0, text.indexOf('\uFFFD', 3))));
      throw new Refusal(`Line ${line} of ${name} is not UTF-8 text. ${ENCODING_ADVICE}`);
    }
  };
  for await (const chunk of chunks) {
    const text = decode(chunk);
    line += countLineBreaks(text);
    yield text;
  }
  yield decode();
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
