/** The one decoder for every text that users bring. */
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../common/refusal';

/** Given more to choose from, the detector takes short Western files for Big5. The user can name any other encoding. */
const DETECTED_ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];
/** Detection takes about 25 ms per megabyte. */
const LARGEST_SAMPLE = 1 << 26;

export const ENCODING_ADVICE = 'Save it as "CSV UTF-8", or choose its encoding (such as windows-1252 or utf-16).';

export function checkEncoding(encoding: string): void {
  if (iconv.encodingExists(encoding) as boolean) return;
  throw new Refusal(`"${encoding}" is not a known encoding. Examples are utf-8, utf-16 and windows-1252.`);
}

/** `utf-8`, `utf-16` (which has a byte order mark) or `windows-1252`. */
export function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length + 1, includeEncodings: DETECTED_ENCODINGS });
  // Plain ASCII is UTF-8 too. What looks binary gets no name, and the readers go on to refuse its zero bytes.
  return !encoding || isAscii(bytes) ? 'utf-8' : encoding.toLowerCase().replace('-sig', '');
}

/** The encoding of a file too large to hold. Its stretches of plain ASCII tell nothing, so the detector is spared them. */
export async function detectStreamEncoding(chunks: AsyncIterable<Buffer>): Promise<string> {
  const sample: Buffer[] = [];
  let length = 0;
  for await (const chunk of chunks) {
    // An odd byte stays, to keep the pairs of UTF-16 in step.
    const kept = length > 0 && isAscii(chunk) ? Buffer.from(chunk.subarray(0, chunk.length % 2)) : chunk;
    sample.push(kept);
    length += kept.length;
    if (length > LARGEST_SAMPLE) break;
  }
  return detectEncoding(Buffer.concat(sample));
}

export function decodeWhole(bytes: Uint8Array, encoding = detectEncoding(bytes)): string {
  return iconv.decode(bytes, encoding);
}

/** HTML or XML, in the encoding that the user chose or else the one that it declares. */
export function decodeMarkup(bytes: Uint8Array, encoding = declaredEncoding(bytes)): string {
  return decodeWhole(bytes, encoding);
}

function declaredEncoding(bytes: Uint8Array): string | undefined {
  // The detector gives one of these types only when it has found a declaration. Browsers too read Latin-1 as its superset.
  const { encoding, mimeType } = chardet.detect(bytes, { maxBytes: bytes.length + 1, preferSuperset: true });
  const isDeclared = mimeType === 'text/html' || mimeType === 'text/xml';
  return isDeclared && encoding && iconv.encodingExists(encoding) ? encoding : undefined;
}

export async function* decodeStream(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  for await (const chunk of chunks) yield decoder.write(chunk);
  yield decoder.end() ?? '';
}

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}
