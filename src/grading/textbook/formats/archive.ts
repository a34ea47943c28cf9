import { unzipSync } from 'fflate';
import { messageOf, Refusal } from '../../../common/refusal';

export const LARGEST_BOOK = 1e9;
const LARGEST_MARKUP = 200e6;
const MARKUP = /\.(?:x?html?|xml|opf|rels)$/i;

/** The names in a zip archive. It also refuses one whose text would not fit in memory. */
export function listArchive(bytes: Buffer, name: string): string[] {
  const entries: string[] = [];
  let size = 0;
  unpack(bytes, name, (entry, originalSize) => {
    entries.push(entry);
    if (MARKUP.test(entry)) size += originalSize;
    return false;
  });
  if (size > LARGEST_MARKUP)
    throw new Refusal(`${name} unpacks to over ${LARGEST_MARKUP / 1e6} MB of text. Split it into parts.`);
  return entries;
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
