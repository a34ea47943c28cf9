import Papa from 'papaparse';

/** Text that a spreadsheet would run, or that looks escaped already. A plain negative number is neither. */
const NEEDS_ESCAPE = /^(?!-\d+(?:\.\d+)?$)'*[=+\-@\t\r]/;

/** Rows as CSV, each ending in a newline. Text that a spreadsheet would run as a formula gets a leading apostrophe. */
export function csvLines(rows: (string | number | null)[][], { escapeFormulas = true } = {}): string {
  const escapeFormulae = escapeFormulas && NEEDS_ESCAPE;
  return rows.length === 0 ? '' : `${Papa.unparse(rows, { newline: '\n', escapeFormulae })}\n`;
}

/** Removes the apostrophe that `csvLines` adds. */
export function unescapeFormula(cell: string): string {
  return cell.startsWith("'") && NEEDS_ESCAPE.test(cell) ? cell.slice(1) : cell;
}
