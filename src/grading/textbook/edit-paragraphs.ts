import { Refusal } from '../../common/refusal';
import type { Paragraph } from '../types';

/** The paragraphs with the one at `index` and the next made one, under the first one's heading and page. */
export function mergeParagraphs(paragraphs: readonly Paragraph[], index: number): Paragraph[] {
  const [first, second] = [paragraphs[index], paragraphs[index + 1]];
  if (!first || !second) throw new Refusal('There is no next paragraph to merge with.');
  return paragraphs.toSpliced(index, 2, { ...first, text: `${first.text} ${second.text}` });
}

/** The paragraphs with the one at `index` cut in two before the character at `offset`. */
export function splitParagraph(paragraphs: readonly Paragraph[], index: number, offset: number): Paragraph[] {
  const paragraph = paragraphs[index];
  if (!paragraph) throw new Refusal('There is no such paragraph to split.');
  const halves = [paragraph.text.slice(0, offset).trim(), paragraph.text.slice(offset).trim()];
  if (offset < 0 || halves.some((half) => half === '' || /\p{Cs}/u.test(half))) {
    throw new Refusal('A paragraph can be split only between two of its characters.');
  }
  return paragraphs.toSpliced(index, 1, ...halves.map((text) => ({ ...paragraph, text })));
}
