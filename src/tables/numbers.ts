const NUMBER = /^[+-]?(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d+)?$/i;
const GROUPED = /^[+-]?\d{1,3}(?:([,.])\d{3}(?:\1\d{3})+|(?:[ '\u00a0\u202f]\d{3})+)$/;

/** Reads a decimal point or comma, and thousands separators that cannot be taken for one. Otherwise NaN. */
export function parseNumber(text: string): number {
  if (NUMBER.test(text)) return Number(text.replace(',', '.'));
  if (GROUPED.test(text)) return Number(text.replace(/[^\d+-]/g, ''));
  return /[０-９]/.test(text) ? parseNumber(text.normalize('NFKC')) : NaN;
}

/** Whether a cell that should hold a number or a date says that it has none. */
export function isMissingValue(text: string): boolean {
  return text.length <= 4 && /^(?:|[-–—.?]|#?n\/?a|na[nt]|null|none|\\n)$/i.test(text);
}
