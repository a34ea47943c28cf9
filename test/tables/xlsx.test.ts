import { describe, expect, test } from 'vitest';
import { openTables } from '../../src/tables/open-tables';
import { numberFormat } from '../../src/tables/xlsx/number-cell';
import { zipOf } from '../support/books';
import { fileWith } from '../tracing/import/helpers';

const cellsOf = async (path: string): Promise<string[][]> => (await openTables(path))[0].head.map(({ cells }) => cells);

function partsWith(sheet: string, strings = ''): Record<string, string> {
  const relation = (type: string, target: string): string =>
    `<Relationship Id="${type}" Type="http://purl.oclc.org/ooxml/officeDocument/relationships/${type}" Target="${target}"/>`;
  return {
    'xl/workbook.xml': '<x:workbook><x:sheets><x:sheet name="A &amp; B" rel:id="worksheet"/></x:sheets></x:workbook>',
    'xl/_rels/workbook.xml.rels': `<Relationships>${relation('worksheet', '/xl/one.xml')}${relation('sharedStrings', 's.xml')}${relation('styles', 'styles.xml')}</Relationships>`,
    'xl/styles.xml':
      '<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0&quot; kg&quot;"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>' +
      '<cellXfs><xf/><xf numFmtId="164"/></cellXfs><dxfs><dxf><numFmt numFmtId="164" formatCode="0%"/></dxf></dxfs></styleSheet>',
    'xl/s.xml': `<sst>${strings}</sst>`,
    'xl/one.xml': sheet,
  };
}

const workbookWith = (sheet: string, strings = ''): string => fileWith(zipOf(partsWith(sheet, strings)), 'book.xlsx');

test('cells read as the spreadsheet shows them', async () => {
  expect((await cellsOf('test/fixtures/reading/formats.xlsx')).slice(1)).toEqual([
    ['Ann Lee', '00417', '50%'],
    ['Bo Ray', '00418', '1/3'],
    ['Cy Tan', '00419', '3:01'],
    ['Di Fox', '00420', 'line one\nline two'],
    ['Ed Kim', '00421', '2026-01-02'],
  ]);
});

test.each([
  ['General', '1.1000000000000001', '1.1', '1.1'],
  ['General', '0.30000000000000004', '0.3', '0.3'],
  ['General', '12345678901234567', '12345678901234567', '12345678901234567'],
  ['@', '7', '7', '7'],
  ['0.00', '3.14159', '3.14', '3.14159'],
  ['0%', '0.495', '50%', '49.5%'],
  ['0%', '0.07', '7%', '7%'],
  ['# ?/?', '1.5', '1 1/2', '1.5'],
  ['# ??/??', '1.25', '1 1/4', '1.25'],
  ['#,##0', '1200', '1,200', '1200'],
  ['"$"#,##0.00_);("$"#,##0.00)', '4.5', '$4.50', '4.5'],
  ['000-0000', '123', '000-0123', '123'],
  ['0.00E+00', '300000000', '3.00E+08', '300000000'],
  ['0.00E+00', '202600000417', '202600000417', '202600000417'],
  [';;;', '4', '4', '4'],
  ['d-mmm', '46024', '2-Jan', '2026-01-02'],
  ['dd/mm/yyyy', '46083.375', '02/03/2026', '2026-03-02T09:00:00.000Z'],
  ['m/d/yy h:mm', '46083.375173611108', '2026-03-02T09:00:15.000Z', '2026-03-02T09:00:15.000Z'],
  ['h:mm AM/PM', '0.62517361111111114', '3:00 PM', '15:00:15'],
  ['[h]:mm', '1.5', '36:00', '1.5'],
  ['yyyy-mm-dd', '-4', '-4', '-4'],
  ['"unclosed', '4', '4', '4'],
])('under the format %s, %s shows as %s and holds %s', (code, stored, shown, exact) => {
  expect(numberFormat(164, code, 0)(stored)).toEqual({ shown, exact });
});

test('a workbook that counts from 1904 moves its dates, and nothing else', () => {
  const shown = (code: string, stored: string): string => numberFormat(164, code, 1462)(stored).shown;
  expect([shown('d mmm yyyy', '44621'), shown('h:mm', '0.375'), shown('0', '44621')]).toEqual([
    '2 Mar 2026',
    '9:00',
    '44621',
  ]);
});

describe('a worksheet', () => {
  test('has shared, formatted and computed text, gaps, and cells without an address', async () => {
    const strings =
      '<si><r><t>H</t></r><r><t xml:space="preserve">2 &lt;O</t></r></si><si><t>熱</t><rPh><t>ネツ</t></rPh></si>';
    const rows =
      '<row><c t="s"><v>0</v></c><c t="s"><v>1</v></c><c s="1"/></row>' +
      '<row r="4"><c r="B4" t="str"><f>A1</f><v>_x005F_x000D_</v></c><c s="1"><v>2</v></c><c t="b"><v>1</v></c><c t="e"><v>#N/A</v></c></row>';
    const [table] = await openTables(workbookWith(`<worksheet><sheetData>${rows}</sheetData></worksheet>`, strings));
    expect(table.sheet).toBe('A & B');
    expect(table.head).toMatchObject([
      { line: 1, cells: ['H2 <O', '熱', '', '', ''] },
      { line: 4, cells: ['', '_x000D_', '2.0 kg', 'TRUE', '#N/A'] },
    ]);
  });

  test('that is cut short is refused', async () => {
    await expect(cellsOf(workbookWith('<worksheet><sheetData><row><c><v>1</v></c></row>'))).rejects.toThrow(
      'cut short',
    );
  });

  test('is refused for a cell whose runs add up to more than the limit', async () => {
    const strings = `<si>${`<r><t>${'x'.repeat(1e6)}</t></r>`.repeat(3)}</si>`;
    const path = workbookWith('<worksheet><row><c t="s"><v>0</v></c></row></worksheet>', strings);
    await expect(cellsOf(path)).rejects.toThrow('limit of 2 MB');
  });
});

describe('as programs write them', () => {
  const text = (at: string, value: string): string => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const run = (value: string, font = ''): string => `<r><rPr>${font}</rPr><t>${value}</t></r>`;

  test('raised text keeps its meaning, and struck-out words are withdrawn', async () => {
    const strings = [
      run('10') + run('3', '<vertAlign val="superscript"/>'),
      run('H') + run('2', '<vertAlign val="subscript"/>') + run('O', '<vertAlign val="baseline"/>'),
      run('It is ', '<strike val="false"/>') + run('more ', '<strike/>') + run('less dense'),
      run('All struck', '<strike val="1"/>'),
    ];
    const cells = strings.map((_, index) => `<c t="s"><v>${index}</v></c>`).join('');
    const path = workbookWith(`<row>${cells}</row>`, strings.map((runs) => `<si>${runs}</si>`).join(''));
    expect(await cellsOf(path)).toEqual([['10^3', 'H2O', 'It is less dense', 'All struck']]);
  });

  test('a formula that was never worked out reads as it was typed', async () => {
    const cells = '<c><f>36/3</f><v/></c><c><f>1+1</f></c><c t="str"><f>""</f><v/></c><c><f>1+1</f><v>2</v></c>';
    expect(await cellsOf(workbookWith(`<row>${cells}</row>`))).toEqual([['=36/3', '=1+1', '', '2']]);
  });

  test('a cell that is merged downwards belongs to each of its rows, unless it is a heading', async () => {
    const rows = [
      text('A1', 'student') + text('B1', 'item'),
      text('B2', 'id'),
      text('A3', 'Ann') + text('B3', 'q1'),
      text('B4', 'q2'),
      text('B6', 'q3'),
      text('B7', 'q4'),
    ];
    const sheet = `${rows.map((row) => `<row>${row}</row>`).join('')}<mergeCell ref="A1:A2"/><mergeCell ref="A3:A6"/>`;
    expect((await cellsOf(workbookWith(sheet))).map(([student]) => student)).toEqual([
      'student',
      '',
      'Ann',
      'Ann',
      'Ann',
      '',
    ]);
  });

  test('a hidden sheet comes after those that show', async () => {
    const parts = partsWith(`<row>${text('A1', 'shown')}</row>`);
    parts['xl/old.xml'] = `<row>${text('A1', 'hidden')}</row>`;
    parts['xl/workbook.xml'] =
      '<workbook><sheet name="Old" state="hidden" id="old"/><sheet name="New" id="worksheet"/></workbook>';
    parts['xl/_rels/workbook.xml.rels'] += '<Relationship Id="old" Type="worksheet" Target="old.xml"/>';
    const tables = await openTables(fileWith(zipOf(parts), 'book.xlsx'));
    expect(tables.map(({ sheet }) => sheet)).toEqual(['New', 'Old']);
  });

  test.each([
    ['capitals', (name: string) => name.toUpperCase()],
    ['backslashes', (name: string) => name.replaceAll('/', '\\')],
    ['a number', (name: string) => name.replace('workbook', 'workbook2')],
  ])('parts may be named with %s', async (_, rename) => {
    const parts = Object.entries(partsWith('<row><c t="s"><v>0</v></c></row>', '<si><t>Ann</t></si>'));
    const renamed = Object.fromEntries(parts.map(([name, xml]) => [rename(name), xml]));
    expect(await cellsOf(fileWith(zipOf(renamed), 'book.xlsx'))).toEqual([['Ann']]);
  });
});
