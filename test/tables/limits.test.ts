import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { DraftRows } from '../../src/tracing/import/draft-rows';
import { zipOf } from '../support/books';
import type { readers } from '../support/readers';
import { temporaryFolder } from '../support/temporary-folder';

/** Far more than a refusal needs, and far less than reading any of these files would. */
const CAPS = { heapMegabytes: 300, milliseconds: 90_000 };

/** Changes the unpacked size that the archive's directory gives for an entry. */
function declaring(zip: Uint8Array, entry: string, size: number) {
  const bytes = Buffer.from(zip);
  const NAME_AFTER_SIZE = 22;
  bytes.writeUInt32LE(size, bytes.lastIndexOf(entry) - NAME_AFTER_SIZE);
  return bytes;
}

/** A declared size is believed only if the packed bytes could unpack to it. */
const NOISE = createHash('shake256', { outputLength: 7e5 }).digest('base64');

const nested = (tag: string, depth = 1_000_000) => `<${tag}>`.repeat(depth);
const SHEET = 'xl/worksheets/sheet1.xml';
const workbook = (rows: string) =>
  zipOf({
    'xl/workbook.xml': '<workbook><sheets><sheet name="One" sheetId="1" r:id="a"/></sheets></workbook>',
    'xl/_rels/workbook.xml.rels':
      '<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>',
    [SHEET]: `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
  });
const cell = (address: string, text = 'x') =>
  `<row r="${address.replace(/\D/g, '')}"><c r="${address}" t="inlineStr"><is><t>${text}</t></is></c></row>`;
const word = (body: string) => zipOf({ 'word/document.xml': `<w:document><w:body>${body}</w:body></w:document>` });
const epub = (chapter: string, times = 1) =>
  zipOf({
    'META-INF/container.xml': '<container><rootfile full-path="book.opf"/></container>',
    'book.opf': `<package><item id="c" href="chapter"/>${'<itemref idref="c"/>'.repeat(times)}</package>`,
    chapter,
  });

/** A number is the size of a file of zeros, which takes no room on the disk. */
const cases: [kind: keyof typeof readers, name: string, make: () => Uint8Array | string | number, refusal: RegExp][] = [
  [
    'log',
    'long-row.csv.gz',
    () => gzipSync(`student,skill,correct\na,b,1\n${'x'.repeat(4e7)}`),
    /Line 3 .* limit of 16 million/,
  ],
  ['log', 'long-cell.xlsx', () => workbook(cell('A1', 'x'.repeat(1.7e7))), /cell .* limit of 2 MB/],
  ['log', 'large.xlsx', () => declaring(workbook(NOISE), SHEET, 6e8), /unpacks to over 500 MB/],
  ['log', 'larger-than-declared.xlsx', () => declaring(workbook(' '.repeat(2e7)), SHEET, 100), /more than it declares/],
  ['class', 'far-corner.xlsx', () => workbook(cell('A1') + cell('XFD1048576')), /50 million cells, near XFD1048576/],
  ['class', 'deep.xlsx', () => workbook(nested('a')), /nested deeper than the limit of 500/],
  ['book', 'large.docx', () => declaring(word(NOISE), 'word/document.xml', 3e8), /over 200 MB of text/],
  [
    'book',
    'larger-than-declared.docx',
    () => declaring(word(' '.repeat(2e7)), 'word/document.xml', 100),
    /more than it declares/,
  ],
  ['book', 'deep.docx', () => word(nested('w:sdt')), /nested deeper than the limit of 500/],
  ['book', 'large.epub', () => declaring(epub(NOISE), 'chapter', 3e8), /over 200 MB of text/],
  ['book', 'repeated.epub', () => epub(`<!--${' '.repeat(2e7)}-->`, 10_000), /over 200 MB of text/],
  ['book', 'deep.epub', () => epub(nested('div')), /nested deeper than the limit of 20,000/],
  ['book', 'deep.html', () => nested('div'), /nested deeper than the limit of 20,000/],
  ['book', 'deep.md', () => `${'>'.repeat(50_000)} Text.`, /nested deeper than the limit of 100/],
  ['book', 'large.pdf', () => 1.1e9, /limit of 1000 MB/],
  ['book', 'large.txt', () => 2.1e8, /limit of 200 MB/],
  ['marked', 'large.xml', () => 1.1e8, /limit of 100 MB/],
  ['marked', 'long-answer.xml', () => `<studentAnswer>${'x'.repeat(1.9e7)}</studentAnswer>`, /limit of 2 MB/],
  [
    'marked',
    'long-cell.csv',
    () => `question,reference,answer,mark\nq,r,${'x'.repeat(1.9e7)},correct\n`,
    /limit of 16 million/,
  ],
  ['class', 'long-cell.csv', () => `student,question,answer\na,q,${'x'.repeat(1.9e7)}\n`, /limit of 16 million/],
  ['marked', 'deep.xml', () => nested('question'), /nested deeper than the limit of 500/],
  [
    'study',
    'larger-than-declared.zip',
    () => declaring(zipOf({ 'study.json': ' '.repeat(2e7) }), 'study.json', 9),
    /more than it declares/,
  ],
];

test.each(cases)('the %s importer refuses %s under a cap on memory and time', async (kind, name, make, refusal) => {
  const path = join(temporaryFolder(), name);
  const content = make();
  writeFileSync(path, typeof content === 'number' ? '' : content);
  if (typeof content === 'number') truncateSync(path, content);
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [`--max-old-space-size=${CAPS.heapMegabytes}`, '--import=tsx', 'test/support/read-any.ts', kind, path],
    { timeout: CAPS.milliseconds },
  );
  expect(stdout).toMatch(refusal);
  expect(stdout).toContain(name);
});

test('a log stops at its limit of rows', () => {
  const rows = new DraftRows(2);
  expect([rows.append(), rows.append()]).toEqual([0, 1]);
  expect(() => rows.append()).toThrow('more than the limit of 2 rows');
});
