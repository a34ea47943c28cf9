// Detects the encoding of a user's file, and decodes it.
import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { Refusal } from '../common/refusal';

/** Given more to choose from, the detector takes short Western files for Big5. The user can name any other encoding. */
const DETECTED_ENCODINGS = ['utf-8', 'utf-8-sig', 'utf-16', 'windows-1252'];
/** Files are read in chunks of 64 kB, and detection takes about 25 ms per megabyte. */
const MOST_SAMPLED_CHUNKS = 1024;

export const ENCODING_ADVICE = 'Save it as "CSV UTF-8", or choose its encoding (such as windows-1252 or utf-16).';

export function checkEncoding(encoding: string): void {
  if (iconv.encodingExists(encoding) as boolean) return;
  throw new Refusal(`"${encoding}" is not a known encoding. Examples are utf-8, utf-16 and windows-1252.`);
}

/** `utf-8`, `utf-16` (which has a byte order mark) or `windows-1252`. */
export function detectEncoding(bytes: Uint8Array): string {
  const { encoding } = chardet.detect(bytes, { maxBytes: bytes.length + 1, includeEncodings: DETECTED_ENCODINGS });
  // ASCII is UTF-8 too. A binary file has no encoding, and is refused later for its zero bytes.
  return !encoding || isAscii(bytes) ? 'utf-8' : encoding.toLowerCase().replace('-sig', '');
}

/** For a file too large to hold. Chunks of plain ASCII tell nothing, so the detector is given only the others. */
export async function detectStreamEncoding(chunks: AsyncIterable<Buffer>): Promise<string> {
  const sample: Buffer[] = [];
  for await (const chunk of chunks) if (!isAscii(chunk) && sample.push(chunk) === MOST_SAMPLED_CHUNKS) break;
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
  // The detector gives one of these types only when it has found a declaration.
  const { encoding, mimeType } = chardet.detect(bytes, { maxBytes: bytes.length + 1, preferSuperset: false });
  const isDeclared = mimeType === 'text/html' || mimeType === 'text/xml';
  if (!isDeclared || !encoding || !iconv.encodingExists(encoding)) return undefined;
  // Pages that declare Latin-1 use the curly quotes of Windows, and browsers allow for that.
  return encoding === 'ISO-8859-1' ? 'windows-1252' : encoding;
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
