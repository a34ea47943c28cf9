import type { Paragraph } from '../types';
import { append, type Block, type Changes, countLetters } from './draft';
import { joinLines } from './line-breaks';
import { LISTING_TITLE, withoutListings } from './listings';
import { countWords, plainCharacters, startsInLowerCase, wordShare } from './prose';
import { splitOverlong } from './split-overlong';

const CHAPTER_LABEL = /^(?:(?:chapter|appendix|lesson|module) [\w-]+|\d{1,2}(?:\.\d+)*)[.:]?$/i;
const ONLY_ATTRIBUTES = /^(?:[\w-]+="[^"]*(?:"\s*|$))+$/;
/** Where a converter could not resolve a cross-reference. */
const EMPTY_REFERENCE = / ?\((?:see |also )?(?:\[link\]\w{0,2}(?:,? (?:and )?)?)+\)/gi;
/** The second copy of a formula, in StarMath, that converters let through from MathML. */
const STAR_MATH = / ?size \d+\{.*?\} \{\}/g;
const SHORT_ITEM_WORDS = 15;

/** The steps that every format shares, from blocks to paragraphs under their headings. */
export function toParagraphs(blocks: Block[], changes: Changes): Paragraph[] {
  const plainTexts = blocks.map(({ text }) => plainCharacters(text));
  const texts = joinLines(plainTexts, changes);
  const tidy = blocks
    .map((block, index) => ({ ...block, text: withoutLeftovers(texts[index], changes) }))
    .filter(({ text }) => text !== '');
  const body = withoutPagelessContents(withoutListings(tidy, changes), changes).filter((block) => {
    const keep = block.kind === 'heading' || !isFragment(block);
    if (!keep) changes.add('fragment', block.text);
    return keep;
  });

  let outline: Block[] = [];
  return joinRelated(body).flatMap((block) => {
    if (block.kind === 'heading') {
      outline = [...outline.filter(({ level = 0 }) => level < (block.level ?? 0)), block];
      return [];
    }
    const headings = outline.map(({ text }) => text);
    const parts = splitOverlong(block.text);
    if (parts.length > 1) changes.add('overlong');
    let letters = 0;
    return parts.map((text) => {
      const page = block.pageBreaks?.findLast(({ after }) => after <= letters)?.page ?? block.page;
      letters += countLetters(text);
      return { heading: headings.at(-1) ?? '', headings, page, text };
    });
  });
}

function withoutLeftovers(text: string, changes: Changes): string {
  const replacing = (replacement: string) => (markup: string) => {
    changes.add('markup', markup);
    return replacement;
  };
  return text
    .replace(ONLY_ATTRIBUTES, replacing(''))
    .replace(STAR_MATH, replacing(''))
    .replace(EMPTY_REFERENCE, replacing(''))
    .replace(/\[link\]/g, replacing('…'))
    .trim();
}

/** Contents without page numbers: under such a title, everything up to the first real sentence or the next heading. */
function withoutPagelessContents(blocks: Block[], changes: Changes): Block[] {
  let listing = false;
  return blocks.filter((block, index) => {
    const isEntry = (entry?: Block): boolean =>
      entry !== undefined &&
      entry.kind !== 'heading' &&
      !(/[.!:]$/.test(entry.text) && countWords(entry.text) > 8 && entry.kind === 'paragraph');
    const opens = LISTING_TITLE.test(block.text) && block.kind !== 'item' && isEntry(blocks[index + 1]);
    listing = opens || (listing && isEntry(block));
    if (listing) changes.add('listing', opens ? '' : block.text);
    return !listing;
  });
}

function isFragment({ text, kind }: Block): boolean {
  const words = countWords(text);
  if (kind === 'item') return words === 0;
  const isFormula = words < 4 && wordShare(text) < 0.5 && /[=<>≤≥]/.test(text);
  return words === 0 || isFormula || (words < 8 && wordShare(text) < 0.25);
}

function joinRelated(blocks: Block[]): Block[] {
  const joined: Block[] = [];
  for (const [index, block] of blocks.entries()) {
    const last = joined.at(-1);
    const separator = last && separatorBetween(blocks[index - 1], block);
    if (last && separator !== undefined) {
      append(last, separator, block);
      if (last.kind === 'heading') last.level = Math.min(last.level ?? 0, block.level ?? 0);
    } else joined.push({ ...block });
  }
  return joined;
}

/** Undefined if the two are to stay apart. */
function separatorBetween(before: Block, after: Block): string | undefined {
  if (before.kind === 'heading' || after.kind === 'heading') {
    const isLabel = before.kind === after.kind && CHAPTER_LABEL.test(before.text) && !/^\d|^chapter /i.test(after.text);
    if (!isLabel) return undefined;
    return /^\d|[.:]$/.test(before.text) ? ' ' : ': ';
  }
  if (after.kind === 'item') {
    // Short items mean little alone, so they stay with their list and the words that lead into it.
    const leadsIn = before.kind === 'item' || before.text.endsWith(':');
    const isShort = countWords(after.text) < SHORT_ITEM_WORDS || startsInLowerCase(after.text);
    if (!leadsIn || !isShort) return undefined;
    return /[.!?:;,]["”’)]?$|\b(?:and|or)$/.test(before.text) ? ' ' : '; ';
  }
  // A sentence that a formula or a picture interrupted.
  return startsInLowerCase(after.text) && !/[.!?]["”’)]?$/.test(before.text) ? ' ' : undefined;
}
