import { columnKey } from '../tables/header';
import { parseNumber } from '../tables/numbers';
import { unescapeFormula } from '../tables/write-csv';

/** The number in a cell, or null. Neither points nor attempts are negative. */
export function amountIn(cell: string): number | null {
  const amount = parseNumber(cell.trim());
  return Number.isFinite(amount) && amount >= 0 ? amount : null;
}

/** Moodle writes "-" for nothing, and an apostrophe before text that a spreadsheet would run. */
export function moodleText(cell: string): string {
  const text = unescapeFormula(cell.trim());
  return text === '-' ? '' : text;
}

export function skillsIn(cell: string): string[] {
  return cell
    .split(/[;|\n]|~~/)
    .map((skill) => skill.trim())
    .filter(Boolean);
}

export function positionsOf(header: string[], test: (heading: string, position: number) => boolean): number[] {
  return header.flatMap((heading, position) => (test(heading.trim(), position) ? position : []));
}

/** The columns whose headings match, written in small letters with no spaces or punctuation. */
export function columnsKeyed(header: string[], keys: RegExp): number[] {
  return positionsOf(header, (heading) => keys.test(columnKey(heading)));
}

/** Nothing but spaces and characters that do not show. */
export function isBlank(text: string): boolean {
  return /^[\s\p{Cf}]*$/u.test(text);
}

/** Texts that differ only in case, spacing or Unicode form have the same key. */
export function textKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();
}
