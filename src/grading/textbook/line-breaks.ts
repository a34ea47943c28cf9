// Joins the lines of a block, and the words that were broken at their ends.
import type { Changes } from './draft';
import { UNSPACED } from './prose';

const COMPOUND = /[\p{L}\p{M}]+(?:-[\p{L}\p{M}]+)*/gu;
const HYPHEN_BREAK = /(?<![\p{L}\p{M}\p{N}])([\p{L}\p{M}\p{N}]+)([-\u2010\u00ad])\n([\p{L}\p{M}\p{N}]+)/gu;
const BARE_BREAK = /(?<!\p{L})(\p{L}{2,})\n(\p{Ll}{2,})/gu;
const UNSPACED_BREAK = new RegExp(`(?<=${UNSPACED.source}|[。，、])\\n(?![a-zA-Z])|(?<=\\p{L}[—–]|\\w/)\\n`, 'gu');
/** Two forms of a word differ in at most this many last letters. */
const LONGEST_ENDING = 3;

/** Makes each text one line. Whether a hyphen at a line's end is part of the word is decided by the book's own spelling. */
export function joinLines(texts: string[], changes: Changes): string[] {
  const trimmed = texts.map((text) => text.trim().replace(/\s+/g, (space) => (space.includes('\n') ? '\n' : ' ')));
  const spelling = new BookSpelling(trimmed.map((text) => text.replace(HYPHEN_BREAK, ' ')));
  const verdicts = trimmed.flatMap((text) =>
    [...text.matchAll(HYPHEN_BREAK)].map(([, head, , tail]) => spelling.isCompound(head, tail)),
  );
  // Some books never break words, so that every hyphen at a line's end is real.
  const compounds = verdicts.filter((isCompound) => isCompound === true).length;
  const brokenWords = verdicts.filter((isCompound) => isCompound === false).length;
  const breaksWords = compounds < 3 || brokenWords > compounds / 4;

  return trimmed.map((text) =>
    text
      .replace(HYPHEN_BREAK, (match: string, head: string, hyphen: string, tail: string, at: number) => {
        const known = hyphen === '\u00ad' ? false : spelling.isCompound(head, tail);
        if (known === undefined && /^(?:and|or)$/.test(tail)) return `${head}- ${tail}`;
        const inLongerCompound = text[at - 1] === '-' || text[at + match.length] === '-';
        if (known ?? (!breaksWords || spelling.looksCompound(head, tail, inLongerCompound))) return `${head}-${tail}`;
        changes.add('hyphen', `${head}-${tail}`);
        return head + tail;
      })
      .replace(BARE_BREAK, (match: string, head: string, tail: string) => {
        if (!spelling.areOnlyHalves(head, tail)) return match;
        changes.add('hyphen', `${head}-${tail}`);
        return head + tail;
      })
      .replace(/(?<=\p{L}-)\n-(?=\p{L})/gu, '')
      .replace(UNSPACED_BREAK, '')
      .replaceAll('\u00ad', '')
      .replaceAll('\n', ' '),
  );
}

class BookSpelling {
  private readonly counts = new Map<string, number>();
  private readonly wordStarts = new Set<string>();

  constructor(texts: string[]) {
    for (const text of texts) {
      for (const [compound] of text.toLowerCase().matchAll(COMPOUND)) {
        const parts = compound.split('-');
        const pairs = parts.slice(1).map((part, index) => `${parts[index]}-${part}`);
        const ends = pairs.length > 0 ? [`${parts[0]}-`, `-${parts.at(-1)}`] : [];
        for (const key of [...parts, ...pairs, ...ends]) this.counts.set(key, this.count(key) + 1);
      }
    }
    for (const word of this.counts.keys()) {
      for (let cut = 0; cut <= LONGEST_ENDING; cut++) this.wordStarts.add(word.slice(0, word.length - cut));
    }
  }

  /** Undefined if the book has the word neither way. */
  isCompound(head: string, tail: string): boolean | undefined {
    const hyphenated = this.count(`${head}-${tail}`);
    const joined = this.count(head + tail);
    return hyphenated + joined === 0 ? undefined : hyphenated > joined;
  }

  /** For a word whose hyphen the file has lost: the book has it whole, and its halves nowhere else. */
  areOnlyHalves(head: string, tail: string): boolean {
    return this.count(head + tail) > 0 && this.count(head) <= 1 && this.count(tail) <= 1;
  }

  looksCompound(head: string, tail: string, inLongerCompound: boolean): boolean {
    if (head.length < 2 || /\d$/.test(head) || /^\d/.test(tail) || /\p{Ll}\p{Lu}/u.test(head.at(-1) + tail[0]))
      return true;
    if (/^(?:self|well|half)$/i.test(head) && tail.length > 3) return true;
    // Another form of the same word: "under-standing" in a book that has "understands".
    const joined = (head + tail).toLowerCase();
    if (this.wordStarts.has(joined.slice(0, Math.max(head.length + LONGEST_ENDING, joined.length - LONGEST_ENDING))))
      return false;
    const areWords = this.count(head) > 0 && this.count(tail) > 0;
    if (inLongerCompound && areWords) return true;
    const compounds = this.count(`${head}-`) > 0 || this.count(`-${tail}`) > 0;
    return head.length > 2 && tail.length > 2 && areWords && (compounds || /.{3}(?:ed|ing)$/.test(tail));
  }

  private count(word: string): number {
    return this.counts.get(word.toLowerCase()) ?? 0;
  }
}
