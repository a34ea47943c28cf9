import { unzipSync } from 'fflate';
import { messageOf, Refusal } from '../../../common/refusal';
import { declaredSizes, totalSizeOf, checkEntries } from '../../../tables/zip';

export const LARGEST_BOOK = 1e9;
export const LARGEST_MARKUP = 200e6;
const MARKUP = /\.(?:x?html?|xml|opf|rels)$/i;

export const tooMuchText = (name: string): Refusal =>
  new Refusal(`${name} unpacks to over ${LARGEST_MARKUP / 1e6} MB of text. Split it into parts.`);

/** The names in a zip archive. It also refuses one whose text would not fit in memory. */
export function listArchive(bytes: Buffer, name: string): string[] {
  try {
    const sizes = declaredSizes(bytes);
    if (totalSizeOf(sizes, MARKUP) > LARGEST_MARKUP) throw tooMuchText(name);
    if (totalSizeOf(sizes) > 2 * LARGEST_BOOK)
      throw new Refusal(`${name} unpacks to over ${(2 * LARGEST_BOOK) / 1e6} MB. Split it into parts.`);
    checkEntries(bytes, sizes, name, MARKUP);
    return [...sizes.keys()];
  } catch (error) {
    throw error instanceof Refusal ? error : damaged(name, messageOf(error));
  }
}

export function unpack(
  bytes: Buffer,
  name: string,
  wanted: (entry: string, size: number) => boolean,
): Map<string, Uint8Array> {
  try {
    return new Map(Object.entries(unzipSync(bytes, { filter: (file) => wanted(file.name, file.originalSize) })));
  } catch (error) {
    throw damaged(name, messageOf(error));
  }
}

export function damaged(name: string, reason: string): Refusal {
  return new Refusal(`${name} is damaged or incomplete (${reason.replace(/\.$/, '')}). Get or save a fresh copy.`);
}
