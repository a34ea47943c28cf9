// Assembles the pieces of text that a PDF draws into lines.
import { groupBy } from '../../../common/group-by';
import type { Changes } from '../draft';
import { countWords, plainCharacters } from '../prose';
import { weightedMode, type Line } from './line';

/** A stretch of text in one font, as a PDF draws it. */
export type TextRun = Omit<Line, 'page' | 'hasMixedFonts'>;

/** Gaps, in multiples of the font's size. */
const SPACE = 0.15;
const GUTTER = 0.9;
const TAB = 1.8;
const ROWS_OF_A_COLUMN = 4;

/** Lines in the order in which they are drawn, which is the order of reading unless columns are drawn row by row. */
export function toLines(pages: TextRun[][], changes: Changes): Line[][] {
  const fixedWidth = fixedWidthFonts(pages.flat());
  return pages.map((page, index) => {
    const runs = page
      .filter(({ text }) => text.trim() !== '')
      .map((run) => ({ ...run, fixedWidth: run.fixedWidth || fixedWidth.has(run.font) }));
    return withHiddenHyphens(byColumns(toRows(runs)).map((row) => toLine(row, index + 1, changes)));
  });
}

/** PDF.js drops soft hyphens. In justified text their room is still there: the line ends just short of the margin. */
function withHiddenHyphens(lines: Line[]): Line[] {
  return lines.map((line, at) => {
    if (!/\p{L}{2}$/u.test(line.text) || !/^\p{Ll}{2}/u.test(lines[at + 1]?.text ?? '')) return line;
    const margins = lines
      .filter((other) => other !== line && Math.abs(other.right - line.right) < line.size * 3)
      .map(({ right }) => right);
    const margin = weightedMode(margins, (right) => Math.round(right * 2) / 2) ?? 0;
    const flush = margins.filter((right) => Math.abs(right - margin) < 0.5).length;
    const room = (margin - line.right) / line.size;
    const isJustified = flush >= 3 && flush > margins.length * 0.6;
    return isJustified && room > 0.12 && room < 0.45 ? { ...line, text: `${line.text}\u00ad` } : line;
  });
}

/** Few fonts declare a fixed width, so it is told from the widths of their characters. */
function fixedWidthFonts(runs: TextRun[]): Set<string> {
  const measurable = runs.filter(({ text }) => /^[ -~]*[a-z]{3}[ -~]*$/i.test(text));
  const pitchOf = ({ text, left, right, size }: TextRun): number =>
    Math.round(((right - left) / text.length / size) * 200);
  const isFixed = (inFont: TextRun[]): boolean => {
    const usual = weightedMode(inFont, pitchOf);
    return inFont.length >= 8 && inFont.filter((run) => pitchOf(run) === usual).length > inFont.length * 0.8;
  };
  return new Set(
    [...groupBy(measurable, ({ font }) => font)].flatMap(([font, inFont]) => (isFixed(inFont) ? font : [])),
  );
}

function toRows(runs: TextRun[]): TextRun[][] {
  const rows: TextRun[][] = [];
  let main: TextRun | undefined;
  for (const run of runs) {
    const row = rows.at(-1);
    const last = row?.at(-1);
    // Some programs make text bold by drawing it twice.
    if (last?.text === run.text && Math.abs(last.left - run.left) + Math.abs(last.y - run.y) < run.size * 0.1) continue;
    const size = Math.max(run.size, main?.size ?? 0);
    if (row && last && main && Math.abs(run.y - main.y) < size * 0.55 && run.left > last.left - size) {
      row.push(run);
      if (run.size > main.size) main = run;
    } else {
      rows.push([run]);
      main = run;
    }
  }
  return rows;
}

function byColumns(rows: TextRun[][]): TextRun[][] {
  const textOf = (runs: TextRun[]): string => runs.map(({ text }) => text).join(' ');
  const starts = rows.flatMap((row) =>
    row.flatMap((run, at) => {
      const gap = at === 0 ? 0 : run.left - row[at - 1].right;
      if (gap < run.size * GUTTER || gap > (run.left - row[0].left) / 3) return [];
      // Cells of a table are shorter than lines of a column.
      return countWords(textOf(row.slice(0, at))) >= 4 && countWords(run.text) >= 3 ? Math.round(run.left) : [];
    }),
  );
  const gutters = [...new Set(starts)]
    .filter((x) => starts.filter((other) => other === x).length >= ROWS_OF_A_COLUMN)
    .map((x) => x - 1)
    .sort((a, b) => a - b);
  if (gutters.length === 0) return rows;

  const ordered: TextRun[][] = [];
  let columns: TextRun[][][] = [];
  for (const row of [...rows, []]) {
    const spans = row.length === 0 || row.some(({ left, right }) => left < gutters[0] && right > gutters[0]);
    if (spans) {
      ordered.push(...columns.flat(), row);
      columns = [];
      continue;
    }
    const columnOf = ({ left }: TextRun): number =>
      gutters.filter((x, at) => x <= left && (at === 0 || x - gutters[at - 1] > 50)).length;
    for (const column of new Set(row.map(columnOf)))
      (columns[column] ??= []).push(row.filter((run) => columnOf(run) === column));
  }
  return ordered.filter((row) => row.length > 0);
}

function toLine(row: TextRun[], page: number, changes: Changes): Line {
  const lengthOf = ({ text }: TextRun): number => text.length;
  const size = weightedMode(row, (run) => run.size, lengthOf) ?? 0;
  const font = weightedMode(row, (run) => run.font, lengthOf) ?? '';
  const y = row.find((run) => run.size === size)?.y ?? 0;
  // Justifying a narrow column can stretch spaces as wide as a table's gaps, but it stretches them all alike.
  const gaps = row.map((run, at) => (at === 0 ? 0 : (run.left - row[at - 1].right) / size));
  const spaces = gaps.filter((gap) => gap > SPACE);
  const isStretched =
    spaces.length > 1 &&
    Math.max(...spaces) - Math.min(...spaces) < 0.05 &&
    row.every((run) => !run.text.includes(' '));
  let text = '';
  for (const [at, run] of row.entries()) {
    const gap = gaps[at];
    const previous = row[at - 1];
    const isSmall = run.size < size * 0.85;
    const isRaised = isSmall && y - run.y > size * 0.2 && gap < SPACE && previous?.size > run.size;
    if (isRaised && /^[\d*†‡]+$/.test(run.text) && /(?:\p{Ll}{4}|\p{L}[.,;:”’)]*[.,;:”])$/u.test(text)) {
      changes.add('noteMark');
      continue;
    }
    const followsDropCap = at === 1 && row[0].size > size * 1.8 && /^\p{Lu}$/u.test(text) && gap < 1;
    const isDenominator = isSmall && previous?.y < y && run.y > y && gap < -0.2 && previous.size < size * 0.85;
    if (isRaised && /^[o◦]$/.test(run.text)) {
      text += '°';
      continue;
    }
    if (isDenominator) text += '/';
    else if (isRaised && /^[-−+]?\d|^[-−]$/.test(run.text)) text += '^';
    else if (gap > TAB && !isStretched) text += '\t';
    else if (gap > SPACE && !followsDropCap) text += ' ';
    text += run.text.replace(/^[\uf0a7\uf0b7]/, '•');
  }
  return {
    text: plainCharacters(text).replace(/ {2,}/g, ' ').trim(),
    page,
    left: row[0].left,
    right: Math.max(...row.map(({ right }) => right)),
    y,
    size,
    font,
    hasMixedFonts: row.some((run) => run.font !== font && countWords(run.text) > 0),
    fixedWidth: row.every((run) => run.fixedWidth),
  };
}
