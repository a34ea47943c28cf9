import { oneLine } from '../../common/wording';
import { csvLines } from '../../tables/write-csv';
import type { PaperCell, PaperTable } from './paper-table';

/** By their file extensions. */
export type TableFormat = 'tex' | 'md' | 'csv';

const LATEX: Record<string, string> = {
  '\\': '\\textbackslash{}',
  '~': '\\textasciitilde{}',
  '^': '\\textasciicircum{}',
  '<': '\\textless{}',
  '>': '\\textgreater{}',
  '|': '\\textbar{}',
  '±': '$\\pm$',
  '−': '$-$',
  '–': '--',
  // At the start of a row, these would be read as options of the line break before it.
  '[': '{[}',
  ']': '{]}',
  '*': '{*}',
};

const latexText = (text: string): string =>
  oneLine(text).replace(/[\\~^<>|±−–[\]*&%$#_{}]/g, (sign) => LATEX[sign] ?? `\\${sign}`);
const markdownText = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>|&~$]/g, '\\$&');

function formatCell(
  { text, bold, aside }: PaperCell,
  escape: (text: string) => string,
  embolden: (text: string) => string,
): string {
  return (bold ? embolden(escape(text)) : escape(text)) + (aside ? ` ${escape(aside)}` : '');
}

function latex({ caption, header, rows, wordColumns }: PaperTable): string {
  const line = (cells: string[]): string => `    ${cells.join(' & ')} \\\\`;
  const names = line(header.map(({ text }) => latexText(text)));
  const asides = header.some(({ aside }) => aside) ? [line(header.map(({ aside = '' }) => latexText(aside)))] : [];
  return [
    '% Needs \\usepackage{booktabs}.',
    '\\begin{table}',
    '  \\centering\\small',
    `  \\caption{${latexText(caption)}}`,
    `  \\begin{tabular}{${'l'.repeat(wordColumns).padEnd(header.length, 'c')}}`,
    '    \\toprule',
    names,
    ...asides,
    '    \\midrule',
    ...rows.map((cells) => line(cells.map((cell) => formatCell(cell, latexText, (text) => `\\textbf{${text}}`)))),
    '    \\bottomrule',
    '  \\end{tabular}',
    '\\end{table}',
    '',
  ].join('\n');
}

function markdown({ caption, header, rows }: PaperTable): string {
  const texts = [header, ...rows].map((cells) =>
    cells.map((cell) => formatCell(cell, markdownText, (text) => `**${text}**`)),
  );
  const widths = header.map((_, column) => texts.reduce((most, cells) => Math.max(most, cells[column].length), 3));
  const [head, ...body] = texts.map((cells) => cells.map((text, column) => text.padEnd(widths[column])));
  const lines = [head, widths.map((width) => '-'.repeat(width)), ...body].map((cells) => `| ${cells.join(' | ')} |`);
  return [...lines, '', markdownText(caption), ''].join('\n');
}

export const tableFormats: Record<TableFormat, (table: PaperTable) => string> = {
  tex: latex,
  md: markdown,
  csv: ({ data }) => csvLines(data),
};
