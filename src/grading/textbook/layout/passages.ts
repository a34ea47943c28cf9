import { BULLET, countWords, endsSentence, ITEM_NUMBER, startsSmall } from '../prose';
import { type Body, type Line, sameSize } from './line';

const NEIGHBOURS = 5;

/** Lines that belong together within one column of one page. */
export interface Passage {
  lines: Line[];
  /** Whether its first line is indented. */
  indented: boolean;
  /** How its last line ends: right at the margin, too near it for another word, or well short of it. */
  ending: 'flush' | 'near' | 'short';
}

export function toPassages(lines: Line[], body: Body): Passage[] {
  const passages: Passage[] = [];
  for (const [at, line] of lines.entries()) {
    const column = lines
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .filter(
        (other) =>
          other.page === line.page && sameSize(other, line) && Math.abs(other.left - line.left) < line.size * 4,
      );
    const room = Math.max(...column.map(({ right }) => right)) - line.right;
    const flush = column.filter(({ right }) => Math.abs(right - line.right) < line.size * 0.1).length;
    const next = lines[at + 1] ?? line;
    const nextWord = ((next.right - next.left) / next.text.length) * (next.text.split(/\s/, 1)[0].length + 1);
    const isNear = room < nextWord + line.size * (body.typed ? 0.5 : 1) && line.right - line.left > line.size * 10;
    const ending = !isNear ? 'short' : flush > 2 && !body.typed ? 'flush' : 'near';

    const open = passages.at(-1);
    if (open && continues(open, line, body)) {
      open.lines.push(line);
      open.ending = ending;
    } else {
      const indented = line.left - Math.min(...column.map(({ left }) => left)) > line.size * 0.6;
      passages.push({ lines: [line], indented, ending });
    }
  }
  return passages;
}

/** Whether it is a row of a table. The gap after a bullet or a number divides no cells. */
export function hasCells({ text }: Line): boolean {
  return text.replace(ITEM_NUMBER, '').replace(BULLET, '').includes('\t') && !/[.!?]\t|\t.{50}/.test(text);
}

function continues({ lines, ending }: Passage, line: Line, body: Body): boolean {
  const last = lines[lines.length - 1];
  const drop = line.y - last.y;
  if (line.page !== last.page || drop <= 0 || !sameSize(line, last)) return false;
  if (line.left > last.right || line.right < last.left) return false;
  const isLarge = line.size > body.size * 1.15;
  const unfinished = !endsSentence(last.text) && ending !== 'short' && startsSmall(line.text);
  // A tall formula pushes lines apart, and small print is not always set closer.
  const leading = body.typed ? body.leading : body.leading * Math.max(line.size / body.size, 0.93);
  if (drop > leading * (unfinished && !body.typed ? 1.6 : isLarge ? 1.3 : 1.17)) return false;
  if (isLarge) return !/^\d+\.\d/.test(line.text) && !/^chapter \S+$/i.test(last.text);
  if (line.fixedWidth !== last.fixedWidth && !unfinished && ending === 'short') return false;
  if (line.fixedWidth && last.fixedWidth) return true;
  if (
    BULLET.test(line.text) &&
    !(unfinished || (/^[-–*·]/.test(line.text) && ending === 'flush' && !endsSentence(last.text)))
  )
    return false;
  if (ITEM_NUMBER.test(line.text) && (endsSentence(last.text) || ending === 'short')) return false;
  if (hasCells(line)) return false;
  if (startsSmall(line.text)) return true;
  if (hasCells(last)) return false;
  if (ending === 'short')
    return !endsSentence(last.text) && last.font === line.font && (lines.length > 1 || countWords(last.text) > 5);
  const hangs = lines.length === 1 && (BULLET.test(last.text) || ITEM_NUMBER.test(last.text));
  return hangs || line.left - last.left < line.size * 0.6 || !endsSentence(last.text);
}
