// Tests of what a column holds, judged by its cells and not by its heading, so that they work in any language.
import { cellAt, type Row } from '../../tables/table';
import { textKey } from '../cells';

/** In fewer rows than this, a repeated value may be chance. */
export const FEWEST_ROWS_TO_JUDGE = 4;

/** The cells that have something in them. An LMS writes "-" for nothing. */
export const valuesIn = (rows: readonly Row[], column: number): string[] =>
  rows.map(({ cells }) => cellAt(cells, column).trim()).filter((value) => value !== '' && value !== '-');

const nearlyAll = (values: string[], test: (value: string) => boolean): boolean =>
  values.length > 0 && values.filter(test).length >= values.length * 0.8;

export const distinctFraction = (values: string[]): number => new Set(values.map(textKey)).size / values.length;

/** Four words, or as many letters of a script without spaces. */
const SENTENCE = /^(?:\S+\s+){3}\S|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]{8}|\p{sc=Thai}{25}/u;

const isShort = (value: string): boolean => value.length <= 80;

export const areEmailAddresses = (values: string[]): boolean =>
  nearlyAll(values, (value) => isShort(value) && /^[^\s@]+@[^\s@]+\.\p{L}+$/u.test(value));

/** A date with a time of day, which nobody gives as an answer. */
export const areTimestamps = (values: string[]): boolean =>
  nearlyAll(
    values,
    (value) => isShort(value) && /[\sT]\d\d?[:.]\d\d/.test(value) && /(?:19|20|25)\d\d|\d+[/.-]\d+[/.-]\d+/.test(value),
  );

export const areNumbers = (values: string[]): boolean =>
  nearlyAll(values, (value) => /^-?\d+(?:[.,]\d+)?$/.test(value));

/** "2 / 5", as a form writes a score. */
export const areScores = (values: string[]): boolean =>
  nearlyAll(values, (value) => /^\d+(?:[.,]\d+)? \/ \d+$/.test(value)) &&
  new Set(values.map((value) => value.split('/')[1])).size === 1;

/** More than a quarter of them are sentences. */
export const areProse = (values: string[]): boolean =>
  values.filter((value) => SENTENCE.test(value) && /\p{L}/u.test(value)).length > values.length / 4;

/** Up to five words of letters, and mostly distinct. Second attempts repeat a name. */
export const couldBeNames = (values: string[]): boolean =>
  nearlyAll(values, (value) => isShort(value) && /^[\p{L}\p{M}'’.,-]+(?: +[\p{L}\p{M}'’.,-]+){0,4}$/u.test(value)) &&
  distinctFraction(values) > 0.5;

/** As `couldBeNames`, with a capital at the start of `fewestWords` words or more. */
export const lookLikeNames = (values: string[], fewestWords: number): boolean =>
  couldBeNames(values) &&
  nearlyAll(values, (value) => (value.match(/(?<![\p{L}\p{M}])\p{Lu}\p{L}/gu) ?? []).length >= fewestWords);
