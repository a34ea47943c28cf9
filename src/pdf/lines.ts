// Sets text in lines: finds its direction, where it may break and a font for each run, and puts each line in order.
import bidiFactory from 'bidi-js';
import { LineBreaker } from 'linebreak';
import { fontFor, printable } from './choose-font';
import type { Cluster, Font } from './font';

/** Each span has a direction of its own, so that a name in Arabic does not reorder what is around it. */
export interface Span {
  text: string;
  look?: 'bold' | 'quiet';
}

export interface PlacedCluster {
  glyphs: Cluster;
  font: Font;
  look: Span['look'];
  /** Unicode's embedding level, which is odd for right-to-left text. */
  level: number;
  /** In ems, like every width here. */
  width: number;
}

export interface Line {
  /** From left to right. */
  clusters: PlacedCluster[];
  width: number;
  isRightToLeft: boolean;
}

interface Run extends Pick<PlacedCluster, 'font' | 'level'> {
  text: string;
}

const bidi = bidiFactory();
const wordSegmenter = new Intl.Segmenter('th', { granularity: 'word' });

const MAY_RUN_LEFTWARDS = /[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc]/;
/** These have no spaces between their words, which a dictionary must find. It is slow on a long text. */
const UNSPACED = /[\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]{2,1000}/gu;
const LETTER_WITH_MARKS = /.(?:[\p{M}\p{Emoji_Modifier}\u200c]|\u200d\p{Extended_Pictographic}?){0,15}/gsu;
/** It bounds how many shapes one glyph can hold. No word is this long. */
const LONGEST_RUN = 64;

const widthOf = (clusters: PlacedCluster[]): number => clusters.reduce((sum, { width }) => sum + width, 0);

const withoutTrailingSpaces = (clusters: PlacedCluster[]): PlacedCluster[] =>
  clusters.slice(0, clusters.findLastIndex(({ glyphs }) => glyphs.some(({ text }) => text !== ' ')) + 1);

function directionsOf(text: string): { levels?: Uint8Array; isRightToLeft: boolean } {
  if (!MAY_RUN_LEFTWARDS.test(text)) return { isRightToLeft: false };
  // bidi-js takes each half of an emoji for a Latin letter.
  const neutral = text.replace(/(?!\p{L})[\u{10000}-\u{10ffff}]/gu, '**');
  const { levels, paragraphs } = bidi.getEmbeddingLevels(neutral, 'auto');
  return { levels, isRightToLeft: paragraphs[0].level === 1 };
}

/** The places before which a line may end. */
function breaksIn(text: string): Set<number> {
  const inUnspaced = [...text.matchAll(UNSPACED)].flatMap(({ 0: run, index: start }) =>
    [...wordSegmenter.segment(run)].slice(1).map(({ index }) => start + index),
  );
  return new Set([...[...new LineBreaker(text)].map(({ position }) => position), ...inUnspaced]);
}

/** A word has the spaces that follow it. */
function wordsOf({ text, look }: Span): PlacedCluster[][] {
  const { levels } = directionsOf(text);
  const breaks = breaksIn(text);
  const words: Run[][] = [[]];
  let previous: Font | undefined;
  for (const { 0: letter, index } of text.matchAll(LETTER_WITH_MARKS)) {
    if (breaks.has(index)) words.push([]);
    const runs = words[words.length - 1];
    const level = levels?.[index] ?? 0;
    // Some viewers copy right-to-left words in the wrong order if the font changes between them.
    const isInnerSpace = letter === ' ' && level % 2 === 1;
    const whole = isInnerSpace && previous ? previous : fontFor(letter, look === 'bold', previous);
    for (const part of whole ? [letter] : [...letter]) {
      const font = whole ?? (fontFor(part, look === 'bold') as Font);
      const last = runs.at(-1);
      if (last?.font === font && last.level === level && last.text.length < LONGEST_RUN) last.text += part;
      else runs.push({ text: part, font, level });
      previous = font;
    }
  }
  return words.map((runs) =>
    runs.flatMap(({ text, font, level }) =>
      font.shape(text, level % 2 === 1).map((glyphs) => {
        const width = glyphs.reduce((sum, { advance }) => sum + advance, 0) / font.unitsPerEm;
        return { glyphs, font, look, level, width };
      }),
    ),
  );
}

/** A word that is longer than a line is cut wherever the line is full. */
function fill(words: PlacedCluster[][], width: number): PlacedCluster[][] {
  const lines: PlacedCluster[][] = [[]];
  let used = 0;
  for (const word of words) {
    const pieces = widthOf(withoutTrailingSpaces(word)) > width ? word.map((cluster) => [cluster]) : [word];
    for (const piece of pieces) {
      const needed = widthOf(withoutTrailingSpaces(piece));
      if (used > 0 && needed > 0 && used + needed > width) {
        lines.push([]);
        used = 0;
      }
      for (const cluster of piece) lines[lines.length - 1].push(cluster);
      used += widthOf(piece);
    }
  }
  return lines.map(withoutTrailingSpaces);
}

/** Rule L2 of Unicode's bidirectional algorithm: each stretch at a level or above is turned round, the highest first. */
function inVisualOrder(line: PlacedCluster[]): PlacedCluster[] {
  let ordered = line;
  for (let level = line.reduce((highest, { level }) => Math.max(highest, level), 0); level > 0; level--) {
    const stretches: PlacedCluster[][] = [];
    for (const cluster of ordered) {
      const last = stretches.at(-1);
      if (last && last[0].level >= level && cluster.level >= level) last.push(cluster);
      else stretches.push([cluster]);
    }
    ordered = stretches.flatMap((stretch) => stretch.reverse());
  }
  return ordered;
}

function paragraphsOf(spans: Span[]): Span[][] {
  const paragraphs: Span[][] = [[]];
  for (const span of spans) {
    for (const [place, text] of printable(span.text).split('\n').entries()) {
      if (place > 0) paragraphs.push([]);
      if (text) paragraphs[paragraphs.length - 1].push({ ...span, text });
    }
  }
  return paragraphs;
}

/** Text of one span takes its direction from its first letter. With a label or the like, it starts on the left. */
export function linesOf(spans: Span[], width: number): Line[] {
  return paragraphsOf(spans).flatMap((paragraph) => {
    const isRightToLeft = spans.length === 1 && directionsOf(paragraph[0]?.text ?? '').isRightToLeft;
    return fill(paragraph.flatMap(wordsOf), width).map((line) => ({
      clusters: inVisualOrder(line),
      width: widthOf(line),
      isRightToLeft,
    }));
  });
}
