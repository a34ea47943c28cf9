import { strToU8, zipSync } from 'fflate';

/** Text at a distance from the left and the top of a letter page. */
export type Placed = [x: number, y: number, text: string, style?: { size?: number; font?: 'bold' | 'code' }];

/** A PDF that draws each page's texts in the order given. */
export function pdfOf(pages: Placed[][], trailer = ''): Buffer {
  const draw = ([x, y, text, { size = 10, font = 'plain' } = {}]: Placed) =>
    `BT /${font} ${size} Tf ${x} ${792 - y} Td (${text.replace(/[()\\]/g, '\\$&')}) Tj ET`;
  const fonts = Object.entries({ plain: 'Times-Roman', bold: 'Times-Bold', code: 'Courier' });
  const objects = [
    '<< /Type /Catalog /Pages 2 0 R >>',
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, page) => `${6 + 2 * page} 0 R`).join(' ')}] /MediaBox [0 0 612 792]
      /Resources << /Font << ${fonts.map(([name], index) => `/${name} ${3 + index} 0 R`).join(' ')} >> >> >>`,
    ...fonts.map(([, base]) => `<< /Type /Font /Subtype /Type1 /BaseFont /${base} /Encoding /WinAnsiEncoding >>`),
    ...pages.flatMap((texts, page) => {
      const stream = texts.map(draw).join('\n');
      return [
        `<< /Type /Page /Parent 2 0 R /Contents ${7 + 2 * page} 0 R >>`,
        `<< /Length ${stream.length} >>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  let file = '%PDF-1.4\n';
  let offsets = '0000000000 65535 f \n';
  for (const [index, object] of objects.entries()) {
    offsets += `${String(file.length).padStart(10, '0')} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
  }
  const size = objects.length + 1;
  return Buffer.from(
    `${file}xref\n0 ${size}\n${offsets}trailer\n<< /Size ${size} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`,
    'latin1',
  );
}

/** Lines one below the other. A leading space indents one. */
export const column = (x: number, y: number, ...rows: string[]): Placed[] =>
  rows.map((row, index) => [x + (row.startsWith(' ') ? 12 : 0), y + 12 * index, row.trim()]);

export const zipOf = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
