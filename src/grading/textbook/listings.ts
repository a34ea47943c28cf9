import type { Changes } from './draft';
import { countWords, endsSentence } from './prose';

export const LISTING_TITLE =
  /^(?:(?:table of |brief |detailed |chapter )?contents|(?:(?:subject|author|name|general) )?index|list of (?:figures|tables|illustrations)|inhalt(?:sverzeichnis)?|table des matières|sommaire|[ií]ndice|contenidos?)[.:]?$/i;
/** A row of dots that leads to a page number. */
const LEADER = /(?:[.·…_] ?){4}\s*(\d{1,4}|[ivxlc]{1,7})$/;
const ENTRY = /[\s,.](?:\d{1,4}(?:[-–]\d{1,4})?(?:ff?|[nt])?|[ivx]{1,6}),?$|[,.] [Ss]ee (?:also )?\S/;
const CHAPTER = /^(?:chapter|part|unit|lesson) \S+$/i;
/** How many lines without a page number may lie between two entries: a long title, or the letter of an index. */
const LONGEST_GAP = 4;

/** Leaves out contents and index entries, which are known by their page numbers. */
export function withoutListings<Line extends { text: string }>(lines: Line[], changes: Changes): Line[] {
  const kept: Line[] = [];
  const texts = lines.map(({ text }) => text.trim());
  for (let start = 0; start < lines.length;) {
    const end = listingEnd(texts, start);
    if (end === start) kept.push(lines[start++]);
    for (; start < end; start++)
      changes.add('listing', LISTING_TITLE.test(texts[start]) ? '' : texts[start].replace(/(?: ?\.){4,}/, ' …'));
  }
  return kept;
}

/** Where the listing that opens at `start` ends. That is `start` itself if none opens there. */
function listingEnd(texts: string[], start: number): number {
  const titled = LISTING_TITLE.test(texts[start]);
  if (!titled && !LEADER.test(texts[start])) return start;
  const entries: number[] = [];
  for (let at = start; at < texts.length && at - (entries.at(-1) ?? start) <= LONGEST_GAP + 1; at++) {
    const text = texts[at];
    if (at > start && LISTING_TITLE.test(text)) break;
    if (LEADER.test(text) || (ENTRY.test(text) && countWords(text) < 16)) entries.push(at);
    else if (countWords(text) > 16 || (endsSentence(text) && text.endsWith('.') && countWords(text) > 5)) break;
  }
  const leaders = entries.filter((at) => LEADER.test(texts[at]));
  const listed = entries.filter((at) => !CHAPTER.test(texts[at]));
  // Where entries are dotted, a later line that merely ends in a number is not one.
  const isDotted = leaders.length > entries.length / 2;
  const follows = (at: number): boolean => leaders.includes(at) || (listed.includes(at) && follows(at - 1));
  const last = isDotted ? listed.findLast(follows) : listed.at(-1);
  // A table of data may have dots too, but its numbers do not keep rising.
  const pages = leaders.map((at) => Number(LEADER.exec(texts[at])?.[1]) || 0);
  const rising = pages.length >= 3 && pages.every((page, index) => index === 0 || page >= pages[index - 1]);
  return last !== undefined && (titled ? listed.length >= 2 : rising) ? last + 1 : start;
}
