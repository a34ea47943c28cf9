// A book between its file and its paragraphs: the blocks that every format gives, and a tally of what was changed.
import { countOf } from '../../common/wording';

/** A heading, a paragraph, or an item: one entry of a list or one row of a table. */
export interface Block {
  kind: 'heading' | 'paragraph' | 'item';
  /** Line breaks stay in it until the whole book can say which hyphens before them are real. */
  text: string;
  page: number | null;
  /** Of a heading. Lower is further out. */
  level?: number;
  /** Where it goes on to another page, counted in letters because tidying changes other characters. */
  pageBreaks?: { after: number; page: number }[];
}

export function countLetters(text: string): number {
  return text.replace(/\P{L}/gu, '').length;
}

export function append(block: Block, separator: string, next: Block): void {
  const pageBreaks = [{ after: 0, page: next.page }, ...(next.pageBreaks ?? [])];
  for (const { after, page } of pageBreaks) {
    if (page === null || page === (block.pageBreaks?.at(-1)?.page ?? block.page)) continue;
    (block.pageBreaks ??= []).push({ after: countLetters(block.text) + after, page });
  }
  block.text += separator + next.text;
}

/** A book as its format gives it. */
export interface Draft {
  title: string;
  blocks: Block[];
}

/** What the reader of each format is given. */
export interface ReadContext {
  /** What messages call the file. */
  name: string;
  changes: Changes;
  encoding?: string;
  /** Reports progress, and throws if the user has cancelled. */
  reportProgress(fraction: number): Promise<void>;
}

const CHANGES = {
  header: ['Removed', 'running header or footer', 'running headers and footers'],
  pageNumber: ['Removed', 'page number', 'page numbers'],
  listing: ['Removed', 'line of contents or index', 'lines of contents and index'],
  navigation: ['Removed', 'piece of navigation', 'pieces of navigation'],
  code: ['Removed', 'code listing or fixed-width table', 'code listings and fixed-width tables'],
  formula: ['Removed', 'displayed formula', 'displayed formulas'],
  fragment: ['Removed', 'fragment of a figure, formula or table', 'fragments of figures, formulas and tables'],
  markup: ['Removed', 'piece of leftover markup', 'pieces of leftover markup'],
  noteMark: ['Removed', 'footnote mark', 'footnote marks'],
  sideways: ['Removed', 'piece of rotated text', 'pieces of rotated text'],
  hyphen: ['Rejoined', 'word broken at a line end', 'words broken at line ends'],
  overlong: ['Split', 'overlong paragraph', 'overlong paragraphs'],
} as const;

export type Change = keyof typeof CHANGES;

/** Counts what was removed or altered, so that the user can be told. */
export class Changes {
  readonly warnings: string[] = [];
  private readonly tallies = new Map<Change, { count: number; example: string }>();

  add(change: Change, example = ''): void {
    const tally = this.tallies.get(change) ?? { count: 0, example: '' };
    this.tallies.set(change, { count: tally.count + 1, example: tally.example || example.replace(/\s+/g, ' ').trim() });
  }

  notes(): string[] {
    const counted = Object.entries(CHANGES).flatMap(([change, [verb, singular, plural]]) => {
      const tally = this.tallies.get(change as Change);
      if (!tally) return [];
      const example = tally.example.length > 60 ? `${tally.example.slice(0, 60)}…` : tally.example;
      return `${verb} ${countOf(tally.count, singular, plural)}${example && `, such as "${example}"`}.`;
    });
    return [...this.warnings, ...counted];
  }
}
