import { groupBy } from '../../../common/group-by';
import { append, type Block, type Changes } from '../draft';
import { withoutListings } from '../listings';
import { BULLET, countWords, endsSentence, isProse, ITEM_NUMBER, startsInLowerCase, wordShare } from '../prose';
import { type BodyStyle, weightedMode, type Line, sameSize } from './line';
import { hasCells, type LineGroup, toLineGroups } from './line-groups';
import { withoutRunningHeaders } from './running-headers';

const CAPTION = /^(?:fig(?:ure|\.)|table) ?\d/i;

/** Finds the headings and paragraphs on pages that are only lines with positions. */
export function layOut(pages: Line[][], changes: Changes, known: Partial<BodyStyle> = {}): Block[] {
  const filled = pages.map((lines) => lines.filter(({ text }) => text !== ''));
  const body = { ...measureBody(filled.flat()), ...known };
  const hasHeaders = pages.length > 1 || !body.isPlainText;
  const lines = withoutListings((hasHeaders ? withoutRunningHeaders(filled, body, changes) : filled).flat(), changes);
  // A book that is all in a fixed-width font is not code.
  const asProse = (line: Line): Line => (body.fonts.has(line.font) ? { ...line, fixedWidth: false } : line);
  const groups = toLineGroups(lines.map(asProse), body);
  const paragraphs = groups.filter((group) => group.lines.length > 1 && isRunningText(group, body));
  const bookIndents = paragraphs.filter(({ indented }) => indented).length > paragraphs.length * 0.3;

  const blocks: Block[] = [];
  // Running text may go on after a footnote, a caption or a figure.
  let open: { block: Block; group: LineGroup } | undefined;
  for (const [at, group] of groups.entries()) {
    const block = toBlock(group);
    const level = headingLevel(group, groups[at - 1], groups[at + 1], body);
    const removal = level === undefined ? removalOf(group, block, body) : undefined;
    if (level !== undefined) {
      blocks.push({ ...block, kind: 'heading', level });
      open = undefined;
    } else if (open && !removal?.startsWith('code') && continuesParagraph(open.group, group, bookIndents, body)) {
      append(open.block, '\n', block);
      open.group = group;
    } else if (removal) changes.add(removal, block.text);
    else {
      blocks.push(block);
      const interrupts = open && !endsSentence(open.block.text) && CAPTION.test(block.text);
      if (isRunningText(group, body) && !interrupts) open = { block, group };
    }
  }
  return blocks;
}

function measureBody(lines: Line[]): BodyStyle {
  const weigh = ({ text }: Line): number => countWords(text) ** 2;
  const size = weightedMode(lines, (line) => line.size, weigh) ?? 1;
  const sized = lines.filter((line) => sameSize(line, { size }));
  const usual = weightedMode(sized, ({ font }) => font, weigh) ?? '';
  // A book made from several files has a copy of its font in each.
  const others = [...groupBy(sized, ({ page }) => page).values()].filter(
    (page) => page.length > 10 && page.every(({ font, fixedWidth }) => font !== usual && !fixedWidth),
  );
  const fonts = new Set([usual, ...others.map((page) => weightedMode(page, ({ font }) => font, weigh) ?? '')]);
  const drops = sized
    .slice(1)
    .map((line, at) => ({ line, drop: Math.round((line.y - sized[at].y) * 2) / 2 }))
    .filter(({ drop }) => drop > size * 0.8 && drop < size * 3);
  // A line that starts with a small letter is surely in the middle of a paragraph.
  const certainty = ({ line }: { line: Line }): number => (startsInLowerCase(line.text) ? 10 : 1);
  const leading = weightedMode(drops, ({ drop }) => drop, certainty) ?? size * 1.2;
  return { size, fonts, leading, isPlainText: false };
}

function toBlock({ lines }: LineGroup): Block {
  const text = lines.map((line) => line.text).join('\n');
  const kind = hasCells(lines[0]) || BULLET.test(text) || ITEM_NUMBER.test(text) ? 'item' : 'paragraph';
  return { kind, text: text.replace(BULLET, ''), page: lines[0].page };
}

function isRunningText({ lines }: LineGroup, body: BodyStyle): boolean {
  return sameSize(lines[0], body) && lines.some(({ font }) => body.fonts.has(font));
}

function headingLevel(
  group: LineGroup,
  before: LineGroup | undefined,
  after: LineGroup | undefined,
  body: BodyStyle,
): number | undefined {
  const { lines } = group;
  const [first] = lines;
  const text = lines.map((line) => line.text).join(' ');
  const words = countWords(text);
  if (first.size > body.size * 1.15) {
    const isNumber = /^\d{1,2}$/.test(text) && after !== undefined && after.lines[0].size > body.size * 1.15;
    const isSentence = /[.,;]$/.test(text) && words > 6 && !body.isPlainText;
    const isWorded = words > 0 && words <= 25 && /\p{L}{3}|^[\d.]+\s\p{Lu}|\p{Lo}/u.test(text);
    const isFormula = /=|^[\d.]+\s\p{Ll}/u.test(text);
    return isNumber || (isWorded && !isSentence && !isFormula) ? -Math.round(first.size * 20) : undefined;
  }
  if (body.isPlainText || first.size < body.size * 0.94 || first.fixedWidth || !after) return undefined;
  const isShort = lines.length <= 2 && words > 0 && words <= 14;
  const readsAsTitle = /^[\p{Lu}\p{Lo}\d]/u.test(text) && !/[.,;:]$|=|\t.*\t/.test(text) && !CAPTION.test(text);
  if (!isShort || !readsAsTitle) return undefined;

  // At the size of the text, a heading is bold or numbered, with space above it and a paragraph below.
  const depth = /^(\d+(?:\.\d+)+)\.?\s\p{Lu}/u.exec(text)?.[1].split('.').length;
  const standsOut =
    lines.every(({ font, hasMixedFonts }) => !body.fonts.has(font) && !hasMixedFonts) ||
    text === text.toUpperCase() ||
    first.size > body.size * 1.06;
  const above = before?.lines.at(-1);
  const [below] = after.lines;
  const hasSpace = !above || above.page !== first.page || first.y < above.y || first.y - above.y > body.leading * 1.2;
  const isNext =
    below.page !== first.page || (below.y > first.y && below.y - lines[lines.length - 1].y < body.leading * 3);
  const isAligned = Math.abs(below.left - first.left) < body.size * 3 && first.left < below.left + body.size * 0.2;
  const leadsParagraph =
    (isRunningText(after, body) && countWords(toBlock(after).text) > 3) ||
    /^\d+\.\d/.test(below.text) ||
    below.fixedWidth;
  const isSetApart = hasSpace && isNext && isAligned && leadsParagraph && !startsInLowerCase(below.text);
  if (!(standsOut || depth) || !isSetApart) return undefined;
  return depth ?? (/^\d+\.?\s/.test(text) ? 1 : 9);
}

function removalOf(group: LineGroup, { text, kind }: Block, body: BodyStyle): 'code' | 'fragment' | undefined {
  if (group.lines.every(({ fixedWidth }) => fixedWidth)) return isProse(text) ? undefined : 'code';
  const words = countWords(text);
  // The "If" and "Then" between two formulas.
  if (!body.isPlainText && kind === 'paragraph' && words < 2 && !/[.!?]$/.test(text)) return 'fragment';
  if (isRunningText(group, body) || BULLET.test(group.lines[0].text)) return undefined;
  const isCaption = /^(?:fig(?:ure|\.)|table)\s?\d/i.test(text);
  const isSentence = words >= 4 && (endsSentence(text) || /^[“”"].*[”"]$/s.test(text));
  const isRow = kind === 'item' && words >= 2 && group.lines[0].size < body.size * 1.06;
  return isCaption || (wordShare(text) > 0.5 && (isSentence || isRow || words >= 10)) ? undefined : 'fragment';
}

/** Whether a group carries on the paragraph that an earlier page, column or figure cut off. */
function continuesParagraph(before: LineGroup, after: LineGroup, bookIndents: boolean, body: BodyStyle): boolean {
  const last = before.lines[before.lines.length - 1];
  const [first] = after.lines;
  if (!sameSize(first, last) || BULLET.test(first.text) || ITEM_NUMBER.test(first.text) || hasCells(first))
    return false;
  if (!endsSentence(last.text) && before.ending !== 'short' && startsInLowerCase(first.text)) return true;
  const isCut = first.page !== last.page || (first.y < last.y && first.left > last.right);
  const opensCaption = /^(?:fig(?:ure|\.)|table) ?\d+[.:\d]* \p{Lu}/iu.test(first.text);
  if (!isCut || !isRunningText(after, body) || before.ending === 'short' || opensCaption) return false;
  if (!endsSentence(last.text)) return true;
  return !after.indented && !last.text.endsWith(':') && (bookIndents || before.ending === 'flush');
}
