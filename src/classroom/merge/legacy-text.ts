// Earlier versions of Tracemark stored other text for the same cell. Their files must still be found unchanged.
import iconv from 'iconv-lite';

/** What UTF-8 with only a few accents was taken for. */
const MISTAKEN_ENCODINGS = ['windows-1252', 'windows-1250', 'windows-1254', 'latin1', 'iso-8859-2', 'iso-8859-9'];

/** As "JosÃ©" for "José". None for plain ASCII. */
export const garbledForms = (text: string): string[] =>
  /\P{ASCII}/u.test(text) ? MISTAKEN_ENCODINGS.map((encoding) => iconv.decode(Buffer.from(text), encoding)) : [];

/** Earlier versions stored a workbook cell's number, and not what it shows: 0.5 for "50%" or "1/2". */
export function asPlainNumber(text: string): string {
  const [, amount, percent, divisor = '1'] = /^(-?\d+(?:\.\d+)?)(?:(%)|\/(\d+))?$/.exec(text) ?? [];
  return amount ? (Number(amount) / (percent ? 100 : Number(divisor))).toPrecision(12) : text;
}

/** Removes what earlier versions wrote differently: brackets round powers, the sign of a subscript, Canvas's commas. */
export const withoutNotation = (text: string): string =>
  text
    .replace(/\^\(([^()]*)\)/g, '^$1')
    .replace(/_\(([^()]*)\)/g, '$1')
    .replace(/(?<=\d)\^(?=st|nd|rd|th)|\(blank\)/g, '')
    .replace(/\\,|; /g, ',');

/** Whether an earlier version may have stored `stored` where this one reads `incoming`. */
export function isLegacyFormOf(stored: string, incoming: string): boolean {
  const keyOf = (text: string): string => withoutNotation(text.replace(/\s+/g, ' ')).trim();
  return [incoming, ...garbledForms(incoming)].some((form) => keyOf(form) === keyOf(stored));
}

/** Moodle's "Stem : b ; a" was stored in the attempt's order, where this version lists the choices under the stem. */
export function hadChoicesInLine(stored: string, incoming: string): boolean {
  const pieces = (text: string): string =>
    text
      .split(/\s*(?:[:;•{}]|->)\s*/)
      .filter(Boolean)
      .sort()
      .join('\n');
  return stored.includes(';') && pieces(stored) === pieces(incoming);
}
