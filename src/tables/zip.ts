// Checks a zip archive (xlsx, docx, epub or a study) against the size limits before it is unpacked.
import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { Parser } from 'htmlparser2';
import { Refusal } from '../common/refusal';
import { limitChecks } from './markup';

/** Deflate packs at most a thousand to one, which bounds what one piece can become. */
const PIECE_BYTES = 1 << 14;
const XML = /\.(?:xml|opf|rels)$/i;
const XML_OPTIONS = { xmlMode: true, decodeEntities: false };

/** The size that a zip archive declares for each entry. Nothing is unpacked. */
export function declaredSizes(zip: Uint8Array): Map<string, number> {
  const sizes = new Map<string, number>();
  unzipSync(zip, {
    filter({ name, originalSize }) {
      sizes.set(name, originalSize + (sizes.get(name) ?? 0));
      return false;
    },
  });
  return sizes;
}

export const totalSizeOf = (sizes: Map<string, number>, among = /^/): number =>
  [...sizes].reduce((sum, [entry, size]) => sum + (among.test(entry) ? size : 0), 0);

/**
 * Unpacks the chosen entries piece by piece and keeps nothing. It refuses an entry that is larger than declared, and
 * XML that nests too deep or has too long a text. Other damage is ignored here: the real reader reports it.
 *
 * @param sizes From `declaredSizes`.
 */
export function checkEntries(zip: Uint8Array, sizes: Map<string, number>, name: string, chosen: RegExp): void {
  const bytesLeft = new Map(sizes);
  let refusal: Refusal | undefined;
  const unzip = new Unzip((entry) => {
    if (!chosen.test(entry.name)) return;
    const parser = XML.test(entry.name) ? new Parser(limitChecks(name), XML_OPTIONS) : undefined;
    entry.ondata = (error, piece) => {
      if (error instanceof Refusal) refusal ??= error;
      if (error || refusal) return;
      bytesLeft.set(entry.name, (bytesLeft.get(entry.name) ?? 0) - piece.length);
      if (Number(bytesLeft.get(entry.name)) < 0)
        refusal = new Refusal(`${name} is damaged: ${entry.name} unpacks to more than it declares. Save a fresh copy.`);
      else parser?.write(Buffer.from(piece).toString('latin1'));
    };
    entry.start();
  });
  unzip.register(UnzipInflate);
  try {
    for (let at = 0; at < zip.length && !refusal; at += PIECE_BYTES) unzip.push(zip.subarray(at, at + PIECE_BYTES));
  } catch (error) {
    if (error instanceof Refusal) throw error;
  }
  if (refusal) throw refusal;
}
