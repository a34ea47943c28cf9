import { Refusal } from '../../common/refusal';
import type { Paragraph } from '../types';

/** The two as one, under the first one's heading and page. */
export function mergeParagraphs(first: Paragraph, second?: Paragraph): Paragraph {
  if (!second) throw new Refusal('There is no next paragraph to merge with.');
  return { ...first, text: `${first.text} ${second.text}` };
}

/** Cuts it in two before the character at `offset`. */
export function splitParagraph(paragraph: Paragraph, offset: number): Paragraph[] {
  const halves = [paragraph.text.slice(0, offset).trim(), paragraph.text.slice(offset).trim()];
  if (offset < 0 || halves.some((half) => half === '' || /\p{Cs}/u.test(half))) {
    throw new Refusal('A paragraph can be split only between two of its characters.');
  }
  return halves.map((text) => ({ ...paragraph, text }));
}
