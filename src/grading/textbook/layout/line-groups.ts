import { BULLET, countWords, endsSentence, ITEM_NUMBER, startsInLowerCase } from '../prose';
import { type BodyStyle, type Line, sameSize } from './line';

const NEIGHBOURS = 5;

/** Lines that belong together within one column of one page. */
export interface LineGroup {
  lines: Line[];
  /** Whether its first line is indented. */
  indented: boolean;
  /** How its last line ends: right at the margin, too near it for another word, or well short of it. */
  ending: 'flush' | 'near' | 'short';
}

export function toLineGroups(lines: Line[], body: BodyStyle): LineGroup[] {
  const groups: LineGroup[] = [];
  for (const [at, line] of lines.entries()) {
    const isInColumn = (other: Line): boolean =>
      other.page === line.page && sameSize(other, line) && Math.abs(other.left - line.left) < line.size * 4;
    const column = lines.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1).filter(isInColumn);
    const room = Math.max(...column.map(({ right }) => right)) - line.right;
    const flushLines = column.filter(({ right }) => Math.abs(right - line.right) < line.size * 0.1).length;
    const next = lines[at + 1] ?? line;
    const nextWordWidth = ((next.right - next.left) / next.text.length) * (next.text.split(/\s/, 1)[0].length + 1);
    const isNear =
      room < nextWordWidth + line.size * (body.isPlainText ? 0.5 : 1) && line.right - line.left > line.size * 10;
    const ending = !isNear ? 'short' : flushLines > 2 && !body.isPlainText ? 'flush' : 'near';

    const open = groups.at(-1);
    if (open && continues(open, line, body)) {
      open.lines.push(line);
      open.ending = ending;
    } else {
      const indented = line.left - Math.min(...column.map(({ left }) => left)) > line.size * 0.6;
      groups.push({ lines: [line], indented, ending });
    }
  }
  return groups;
}

/** Whether it is a row of a table. The gap after a bullet or a number divides no cells. */
export function hasCells({ text }: Line): boolean {
  return text.replace(ITEM_NUMBER, '').replace(BULLET, '').includes('\t') && !/[.!?]\t|\t.{50}/.test(text);
}

function continues({ lines, ending }: LineGroup, line: Line, body: BodyStyle): boolean {
  const last = lines[lines.length - 1];
  const drop = line.y - last.y;
  if (line.page !== last.page || drop <= 0 || !sameSize(line, last)) return false;
  if (line.left > last.right || line.right < last.left) return false;
  const isLarge = line.size > body.size * 1.15;
  const unfinished = !endsSentence(last.text) && ending !== 'short' && startsInLowerCase(line.text);
  // A tall formula pushes lines apart, and small print is not always set closer.
  const leading = body.isPlainText ? body.leading : body.leading * Math.max(line.size / body.size, 0.93);
  if (drop > leading * (unfinished && !body.isPlainText ? 1.6 : isLarge ? 1.3 : 1.17)) return false;
  if (isLarge) return !/^\d+\.\d/.test(line.text) && !/^chapter \S+$/i.test(last.text);
  if (line.fixedWidth !== last.fixedWidth && !unfinished && ending === 'short') return false;
  if (line.fixedWidth && last.fixedWidth) return true;
  const isDashInSentence = /^[-–*·]/.test(line.text) && ending === 'flush' && !endsSentence(last.text);
  if (BULLET.test(line.text) && !unfinished && !isDashInSentence) return false;
  if (ITEM_NUMBER.test(line.text) && (endsSentence(last.text) || ending === 'short')) return false;
  if (hasCells(line)) return false;
  if (startsInLowerCase(line.text)) return true;
  if (hasCells(last)) return false;
  if (ending === 'short')
    return !endsSentence(last.text) && last.font === line.font && (lines.length > 1 || countWords(last.text) > 5);
  const hangs = lines.length === 1 && (BULLET.test(last.text) || ITEM_NUMBER.test(last.text));
  return hangs || line.left - last.left < line.size * 0.6 || !endsSentence(last.text);
}
