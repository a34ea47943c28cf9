import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseNumber } from '../../src/tables/numbers';
import { readCsvHead, readCsvRows } from '../../src/tables/read-csv';
import type { Row } from '../../src/tables/table';
import { csvLines, unescapeFormula } from '../../src/tables/write-csv';

async function parse(chunks: Iterable<string>): Promise<Row[]> {
  const rows: Row[] = [];
  for await (const batch of readCsvRows(chunks, ',', false, 'a.csv')) rows.push(...batch);
  return rows;
}

test('written cells and their line numbers come back, wherever the text is cut', () => {
  const cell = fc.string({ unit: fc.constantFrom(...'a1 ,"\n=-\'\uFEFF'), maxLength: 4 });
  const table = fc.array(fc.tuple(cell, fc.constant('x'), cell), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(
    table,
    fc.constantFrom('\n', '\r\n', '\r'),
    fc.integer({ min: 1, max: 9 }),
    async (cells, lineEnd, size) => {
      const text = csvLines(cells).replaceAll('\n', lineEnd);
      const rows = await parse(text.match(new RegExp(`[^]{1,${size}}`, 'g'))!);
      expect(rows.map((row) => row.cells.map(unescapeFormula))).toEqual(cells);
      expect(rows.map((row) => row.line)).toEqual(
        cells.map((_, row) => csvLines(cells.slice(0, row)).split('\n').length),
      );
    },
  );
  return fc.assert(property, { seed: 1, numRuns: 300 });
});

test('an unclosed quote is refused without reading to the end', async () => {
  function* endless() {
    yield 'a,b\n1,"2\n';
    for (;;) yield '3,4\n'.repeat(1 << 20);
  }
  await expect(parse(endless())).rejects.toThrow('Line 2 of a.csv opens a quote that never closes');
});

test.each([
  ['at once', 2e7],
  ['in pieces', 1 << 16],
])('a row past the limit is refused when it comes %s', async (_, size) => {
  function* piecesWith(cell: string) {
    const text = `a,b\n1,${cell}\n2,3\n`;
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  expect(await parse(piecesWith('x'.repeat(16e6 - 2)))).toHaveLength(3);
  for (const cell of ['x'.repeat(16e6 - 1), 'x'.repeat(19e6), `"${'x\n'.repeat(9.5e6)}"`])
    await expect(parse(piecesWith(cell))).rejects.toThrow(/Line 2 of a.csv .* limit of 16 million characters/);
});

test.each([
  [',', ';', 3],
  [',', ';', 200],
  [';', ',', 3],
  ['\t', ',', 200],
])('%j separates cells that hold lists with %j on lines of their own, in %i rows', (separator, inner, count) => {
  const list = `"Which?\n${['Paris', 'Lyon', 'Nice', 'Lille'].map((town) => `${inner} ${town}`).join('\n')}"`;
  const rows = [['Name', 'Question', 'Response'], ...Array(count).fill(['Ann', list, 'Paris'])];
  expect(readCsvHead(rows.map((cells) => cells.join(separator)).join('\n'), true, 'a.csv').separator).toBe(separator);
});

test('formulae are escaped, and numbers stay numbers', () => {
  expect(csvLines([['=1+1', '-2+3', '@a\nb', '-1', -0.5, null]])).toBe(`"'=1+1","'-2+3","'@a\nb",-1,-0.5,\n`);
  expect(csvLines([])).toBe('');
});

test('numbers are read in the ways that people write them', () => {
  expect(['0,5', '.5', '-1e3', '1,772,615,100', '1 000', '１２'].map(parseNumber)).toEqual([
    0.5, 0.5, -1000, 1772615100, 1000, 12,
  ]);
  expect(['', '0x10', 'Infinity', '1.2.3', '2026-03-02'].map(parseNumber)).toEqual([NaN, NaN, NaN, NaN, NaN]);
});
