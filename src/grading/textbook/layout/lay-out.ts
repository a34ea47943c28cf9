import { append, type Block, type Changes } from '../draft';
import { withoutListings } from '../listings';
import { BULLET, countWords, endsSentence, isProse, ITEM_NUMBER, startsSmall, wordShare } from '../prose';
import { type Body, commonest, type Line, sameSize } from './line';
import { hasCells, type Passage, toPassages } from './passages';
import { withoutRunningHeads } from './running-heads';

/** Finds the headings and paragraphs on pages that are only lines with positions. */
export function layOut(pages: Line[][], changes: Changes, known: Partial<Body> = {}): Block[] {
  const filled = pages.map((lines) => lines.filter(({ text }) => text !== ''));
  const body = { ...measureBody(filled.flat()), ...known };
  const lines = withoutListings(
    (pages.length > 1 || !body.typed ? withoutRunningHeads(filled, body, changes) : filled).flat(),
    changes,
  );
  const passages = toPassages(
    lines.map((line) => (line.fixedWidth && body.fonts.has(line.font) ? { ...line, fixedWidth: false } : line)),
    body,
  );
  const whole = passages.filter((passage) => passage.lines.length > 1 && isRunningText(passage, body));
  const indents = whole.filter(({ indented }) => indented).length > whole.length * 0.3;

  const blocks: Block[] = [];
  // Running text may go on after a footnote, a caption or a figure.
  let open: { block: Block; passage: Passage } | undefined;
  for (const [at, passage] of passages.entries()) {
    const block = toBlock(passage);
    const level = headingLevel(passage, passages[at - 1], passages[at + 1], body);
    const removal = level === undefined ? removalOf(passage, block, body) : undefined;
    if (level !== undefined) {
      blocks.push({ ...block, kind: 'heading', level });
      open = undefined;
    } else if (open && !removal?.startsWith('code') && goesOn(open.passage, passage, indents, body)) {
      append(open.block, '\n', block);
      open.passage = passage;
    } else if (removal) changes.add(removal, block.text);
    else {
      blocks.push(block);
      const interrupts = open && !endsSentence(open.block.text) && /^(?:fig(?:ure|\.)|table) ?\d/i.test(block.text);
      if (isRunningText(passage, body) && !interrupts) open = { block, passage };
    }
  }
  return blocks;
}

function measureBody(lines: Line[]): Body {
  const weigh = ({ text }: Line): number => countWords(text) ** 2;
  const size = commonest(lines, (line) => line.size, weigh) ?? 1;
  const sized = lines.filter((line) => sameSize(line, { size }));
  // A book made from several files has a copy of its font in each.
  const pages = new Map<number | null, Line[]>();
  for (const line of sized) {
    if (!pages.has(line.page)) pages.set(line.page, []);
    pages.get(line.page)?.push(line);
  }
  const usual = commonest(sized, ({ font }) => font, weigh) ?? '';
  const others = [...pages.values()].filter(
    (page) => page.length > 10 && page.every(({ font, fixedWidth }) => font !== usual && !fixedWidth),
  );
  const fonts = new Set([usual, ...others.map((page) => commonest(page, ({ font }) => font, weigh) ?? '')]);
  const drops = sized
    .slice(1)
    .map((line, at) => ({ line, drop: Math.round((line.y - sized[at].y) * 2) / 2 }))
    .filter(({ drop }) => drop > size * 0.8 && drop < size * 3);
  // A line that starts with a small letter is surely in the middle of a paragraph.
  const leading =
    commonest(
      drops,
      ({ drop }) => drop,
      ({ line }) => (startsSmall(line.text) ? 10 : 1),
    ) ?? size * 1.2;
  return { size, fonts, leading, typed: false };
}

function toBlock({ lines }: Passage): Block {
  const text = lines.map((line) => line.text).join('\n');

  const kind = hasCells(lines[0]) || BULLET.test(text) || ITEM_NUMBER.test(text) ? 'item' : 'paragraph';
  return { kind, text: text.replace(BULLET, ''), page: lines[0].page };
}

function isRunningText({ lines }: Passage, body: Body): boolean {
  return sameSize(lines[0], body) && lines.some(({ font }) => body.fonts.has(font));
}

function headingLevel(
  passage: Passage,
  before: Passage | undefined,
  after: Passage | undefined,
  body: Body,
): number | undefined {
  const { lines } = passage;
  const [first] = lines;
  const text = lines.map((line) => line.text).join(' ');
  const words = countWords(text);
  if (first.size > body.size * 1.15) {
    const isNumber = /^\d{1,2}$/.test(text) && after !== undefined && after.lines[0].size > body.size * 1.15;
    const isSentence = /[.,;]$/.test(text) && words > 6 && !body.typed;
    return isNumber ||
      (words > 0 &&
        words <= 25 &&
        /\p{L}{3}|^[\d.]+\s\p{Lu}|\p{Lo}/u.test(text) &&
        !isSentence &&
        !/=|^[\d.]+\s\p{Ll}/u.test(text))
      ? -Math.round(first.size * 20)
      : undefined;
  }
  if (body.typed || first.size < body.size * 0.94 || lines.length > 2 || words === 0 || words > 14 || !after)
    return undefined;
  if (
    /[.,;:]$|=/.test(text) ||
    first.fixedWidth ||
    BULLET.test(text) ||
    !/^[\p{Lu}\p{Lo}\d]/u.test(text) ||
    /^(?:fig(?:ure|\.)|table) ?\d/i.test(text)
  )
    return undefined;

  // At the size of the text, a heading is bold or numbered, with space above it and a paragraph below.
  const depth = /^(\d+(?:\.\d+)+)\.?\s\p{Lu}/u.exec(text)?.[1].split('.').length;
  const standsOut =
    lines.every(({ font, mixed }) => !body.fonts.has(font) && !mixed) ||
    text === text.toUpperCase() ||
    first.size > body.size * 1.06;
  const above = before?.lines.at(-1);
  const [below] = after.lines;
  const hasSpace = !above || above.page !== first.page || first.y < above.y || first.y - above.y > body.leading * 1.2;
  const isNext =
    below.page !== first.page || (below.y > first.y && below.y - lines[lines.length - 1].y < body.leading * 3);
  const isAligned = Math.abs(below.left - first.left) < body.size * 3 && first.left < below.left + body.size * 0.2;
  const leads =
    (isRunningText(after, body) && countWords(toBlock(after).text) > 3) ||
    /^\d+\.\d/.test(below.text) ||
    below.fixedWidth;
  if (
    !(standsOut || depth) ||
    !hasSpace ||
    !isNext ||
    !isAligned ||
    !leads ||
    /\t.*\t/.test(text) ||
    startsSmall(below.text)
  )
    return undefined;
  return depth ?? (/^\d+\.?\s/.test(text) ? 1 : 9);
}

function removalOf(passage: Passage, { text, kind }: Block, body: Body): 'code' | 'fragment' | undefined {
  if (passage.lines.every(({ fixedWidth }) => fixedWidth)) return isProse(text) ? undefined : 'code';
  const words = countWords(text);
  // The "If" and "Then" between two formulas.
  if (!body.typed && kind === 'paragraph' && words < 2 && !/[.!?]$/.test(text)) return 'fragment';
  if (isRunningText(passage, body) || BULLET.test(passage.lines[0].text)) return undefined;
  const isCaption = /^(?:fig(?:ure|\.)|table)\s?\d/i.test(text);
  const isSentence = words >= 4 && (endsSentence(text) || /^[“”"].*[”"]$/s.test(text));
  const isRow = kind === 'item' && words >= 2 && passage.lines[0].size < body.size * 1.06;
  return isCaption || (wordShare(text) > 0.5 && (isSentence || isRow || words >= 10)) ? undefined : 'fragment';
}

/** Whether a passage carries on the paragraph that an earlier page, column or figure cut off. */
function goesOn(before: Passage, after: Passage, indents: boolean, body: Body): boolean {
  const [last, first] = [before.lines[before.lines.length - 1], after.lines[0]];
  if (!sameSize(first, last) || BULLET.test(first.text) || ITEM_NUMBER.test(first.text) || hasCells(first))
    return false;
  if (!endsSentence(last.text) && before.ending !== 'short' && startsSmall(first.text)) return true;
  const isCut = first.page !== last.page || (first.y < last.y && first.left > last.right);
  if (
    !isCut ||
    !isRunningText(after, body) ||
    before.ending === 'short' ||
    /^(?:fig(?:ure|\.)|table) ?\d+[.:\d]* \p{Lu}/iu.test(first.text)
  )
    return false;
  if (!endsSentence(last.text)) return true;
  return !after.indented && !last.text.endsWith(':') && (indents || before.ending === 'flush');
}
