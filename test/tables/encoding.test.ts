import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { readTextbook } from '../../src/grading/textbook/read-textbook';
import { openTables } from '../../src/tables/open-tables';
import { decodeMarkup, decodeWhole, detectEncoding } from '../../src/tables/text';
import { importLog } from '../../src/tracing/import/import-log';
import { fileWith } from '../tracing/import/helpers';

const SAVED_AS: [name: string, encoding: string, encode: (text: string) => Buffer][] = [
  ['UTF-8', 'utf-8', (text) => Buffer.from(text)],
  ['UTF-8 with a byte order mark', 'utf-8', (text) => Buffer.from(`\uFEFF${text}`)],
  ['UTF-16LE', 'utf-16', (text) => iconv.encode(text, 'utf-16le', { addBOM: true })],
  ['UTF-16BE', 'utf-16', (text) => iconv.encode(text, 'utf-16be', { addBOM: true })],
  ['Windows-1252', 'windows-1252', (text) => iconv.encode(text, 'windows-1252')],
];
const plainRows = (count: number): string => 'Ann Lee,It floats on the water\n'.repeat(count);

describe.each(SAVED_AS)('%s', (_, encoding, encode) => {
  test.each(['José', 'It’s', 'Søren Kjær', '20°C', 'Größe “x” – 5 €'])('%s survives among plain rows', (word) => {
    for (const text of [`${word}\n`, `${word}\n${plainRows(40)}`, `${plainRows(9000)}${word}\n`]) {
      expect(detectEncoding(encode(text))).toBe(encoding);
      expect(decodeWhole(encode(text))).toBe(text);
    }
  });

  test.each([
    ['plain', (bytes: Buffer) => bytes],
    ['gzipped', (bytes: Buffer) => gzipSync(bytes)],
  ])('a %s file that is streamed has its only accents in the last row', async (_, pack) => {
    const [table] = await openTables(fileWith(pack(encode(`${plainRows(50_000)}Øyvind Weiß,café\n`))));
    let last: string[] | undefined;
    for await (const batch of table.rows()) last = batch.at(-1)?.cells ?? last;
    expect(last).toEqual(['Øyvind Weiß', 'café']);
    expect(await table.encoding()).toBe(encoding);
  });
});

test('a character that is cut between two pieces of a streamed file is still UTF-8', async () => {
  const [table] = await openTables(fileWith(`${plainRows(50_000)}`.padEnd(24 * 65_536 - 1, 'x') + 'é,x\n'));
  expect(await table.encoding()).toBe('utf-8');
});

test('text that starts as a picture or a program does is text', () => {
  expect(decodeWhole(Buffer.from('BMI,José\n'))).toBe('BMI,José\n');
});

test('a log in Windows-1252', async () => {
  const { log, report } = await importLog(['test/fixtures/reading/log-windows-1252.csv']);
  expect(report.notes).toContainEqual(expect.stringContaining('read as Windows-1252'));
  expect(log.students).toContain('Søren Kjær');
});

test('a chosen encoding that loses letters is pointed out', async () => {
  const { report } = await importLog(['test/fixtures/reading/log-windows-1252.csv'], { encoding: 'utf-8' });
  expect(report.notes).toContainEqual(expect.stringContaining('Some letters could not be read'));
});

describe('markup that declares its encoding', () => {
  test.each([
    ['<?xml version="1.0" encoding="ISO-8859-2"?><p>Żółć</p>', 'iso-8859-2'],
    ['<meta charset="iso-8859-2"><p>Łódź, Śląsk</p>', 'iso-8859-2'],
    ['<meta charset="iso-8859-5"><p>Тепло</p>', 'iso-8859-5'],
    ['<html><meta charset="windows-1251"><p>Тепло</p>', 'windows-1251'],
    ['<meta http-equiv="Content-Type" content="text/html; charset=Shift_JIS"><p>熱</p>', 'shift_jis'],
    ['<meta charset="gb2312"><p>热量</p>', 'gbk'],
    ['<meta charset="euc-jp"><p>ねつの伝導</p>', 'euc-jp'],
    ['<meta charset="big5"><p>熱量</p>', 'big5'],
    ['<meta charset="euc-kr"><p>열</p>', 'euc-kr'],
    ['<meta charset="iso-8859-1"><p>It’s</p>', 'windows-1252'],
    ['<meta charset="iso-8859-1"><p>Saved again as UTF-8: café</p>', 'utf-8'],
    ['<p>Søren Kjær declares none</p>', 'windows-1252'],
  ])('%s', (markup, encoding) => {
    expect(decodeMarkup(iconv.encode(markup, encoding))).toBe(markup);
  });

  test('a chapter of an EPUB', async () => {
    const { paragraphs } = await readTextbook('test/fixtures/reading/latin1.epub');
    expect(paragraphs[0].text).toContain('The café is at 20°C.');
  });

  test('a web page', async () => {
    const text = 'Металлы хорошо проводят тепло, потому что их электроны свободно движутся по всему твёрдому телу.';
    const page = iconv.encode(`<html><meta charset="koi8-r"><p>${text}</p></html>`, 'koi8-r');
    expect((await readTextbook(fileWith(page, 'heat.html'))).paragraphs[0].text).toBe(text);
  });
});
