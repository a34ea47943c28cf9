import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { mergeParagraphs, splitParagraph } from '../../src/grading/textbook/edit-paragraphs';
import { readTextbook } from '../../src/grading/textbook/read-textbook';
import { column, pdfOf, type Placed, zipOf } from '../support/books';
import { dataPath, hasData } from '../support/requirements';
import { fileWith, lines } from '../tracing/import/helpers';

async function read(name: string, content: string | Uint8Array) {
  const { title, paragraphs, notes } = await readTextbook(fileWith(content, name));
  const outline = paragraphs.map(({ headings, text }) => [...headings, text].join(' > '));
  return { title, paragraphs, outline, notes: notes.join('\n') };
}

describe('a PDF', () => {
  test('loses its headers, contents, index, code and hyphens, and joins paragraphs across pages', async () => {
    const bodies: Placed[][] = [
      [[72, 100, 'Contents', { size: 18 }], ...column(72, 130, 'Heat . . . . . . . . 2', 'Metals . . . . . . . . 3')],
      [
        [72, 100, 'Heat', { size: 18 }],
        ...column(
          72,
          130,
          'Heat flows from a warm body to a cold one, and a well-known',
          'rule says that it never flows back.',
        ),
        ...column(
          72,
          154,
          ' A spoon in tea grows warm along its length because the well-',
          'known process of conduction passes energy from each par-',
        ),
        [72, 700, 'This note is in small print at the foot.', { size: 8 }],
      ],
      [
        ...column(72, 100, 'ticle to the next one.'),
        [72, 130, 'Metals', { font: 'bold' }],
        ...column(72, 146, 'Metals conduct best of all because their electrons are free to', 'move about.'),
        [72, 190, 'flow = k * area;', { font: 'code' }],
      ],
      column(72, 100, ' Wood has no free electrons, and that is why it feels warmer', 'than a metal does.'),
      [[72, 100, 'Index', { size: 18 }], ...column(72, 130, 'conduction, 2', 'metals, 3, 4', 'wood, 4')],
    ];
    const heads = ['Front matter', 'A Book of Physics', 'Heat and metals', 'A Book of Physics', 'Heat and metals'];
    const pages = bodies.map((body, index): Placed[] => [...body, [72, 50, heads[index]], [300, 750, `${index + 11}`]]);
    const { paragraphs, outline, notes } = await read('book.pdf', pdfOf(pages));
    expect(outline).toEqual([
      'Heat > Heat flows from a warm body to a cold one, and a well-known rule says that it never flows back.',
      'Heat > A spoon in tea grows warm along its length because the well-known process of conduction passes energy from each particle to the next one.',
      'Heat > This note is in small print at the foot.',
      'Heat > Metals > Metals conduct best of all because their electrons are free to move about.',
      'Heat > Metals > Wood has no free electrons, and that is why it feels warmer than a metal does.',
    ]);
    expect(paragraphs.map(({ page }) => page)).toEqual([2, 2, 2, 3, 4]);
    expect(notes).toMatch(/5 running headers.*5 page numbers.*7 lines of contents.*1 code listing.*1 word broken/s);
  });

  test.each(['column by column', 'row by row'])('in two columns drawn %s is read down each', async (order) => {
    const left = [
      'Water that is left in an open dish',
      'slowly turns into a vapour and is',
      'carried off by the air that moves',
      'over it, but any salt that it held',
    ];
    const right = [
      'stays behind as a thin white crust',
      'of crystals, which can be scraped',
      'up and weighed to find out just',
      'how salty the water was before.',
    ];
    const texts = [...column(72, 130, ...left), ...column(230, 130, ...right)];
    if (order === 'row by row') texts.sort((a, b) => a[1] - b[1]);
    const { outline } = await read(
      'book.pdf',
      pdfOf([[[72, 100, 'Getting the salt out of sea water', { size: 18 }], ...texts]]),
    );
    expect(outline).toEqual([`Getting the salt out of sea water > ${[...left, ...right].join(' ')}`]);
  });

  test('with some pages of no text says which', async () => {
    expect((await read('book.pdf', pdfOf([column(72, 100, 'Heat flows from warm to cold.'), []]))).notes).toContain(
      '1 page has no text (2)',
    );
  });
});

const CHAPTER = '<h1>Heat</h1><p>Heat flows.</p>';
const epubOf = (files: Record<string, string>) =>
  zipOf({
    'META-INF/container.xml': '<container><rootfile full-path="book/book.opf"/></container>',
    'book/book.opf': `<package><dc:title>Physics</dc:title><item id="b" href="a.xhtml"/><item id="a" href="z%201.xhtml"/>
      <itemref idref="a"/><itemref idref="b"/></package>`,
    'book/z 1.xhtml': `<nav><p>Go to a chapter.</p></nav>${CHAPTER}`,
    ...files,
  });

test('an EPUB is read in the order of its spine', async () => {
  const { title, outline } = await read(
    'book.epub',
    epubOf({ 'book/a.xhtml': '<title/><h2>Metals</h2><p>They conduct.</p>' }),
  );
  expect([title, ...outline]).toEqual(['Physics', 'Heat > Heat flows.', 'Heat > Metals > They conduct.']);
});

test('a DOCX gives its headings, by style or else in bold, and loses its contents', async () => {
  const part = (tag: string, xml: string) =>
    `<w:${tag} xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">${xml}</w:${tag}>`;
  const paragraph = (text: string, style = 'Normal', run = '') =>
    `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:rPr>${run}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
  const body =
    paragraph('Heat 1', 'TOC1') +
    paragraph('Heat', 'Heading1') +
    paragraph('Metals', 'Normal', '<w:b/>') +
    paragraph('They conduct.');
  const docx = zipOf({
    'word/document.xml': part('document', `<w:body>${body}</w:body>`),
    'word/styles.xml': part('styles', '<w:style w:type="paragraph" w:styleId="TOC1"><w:name w:val="toc 1"/></w:style>'),
  });
  expect((await read('book.docx', docx)).outline).toEqual(['Heat > Metals > They conduct.']);
});

test('HTML loses its navigation, scripts and code, and keeps lists, tables and exponents', async () => {
  const { title, outline } = await read(
    'book.html',
    `<title>Physics</title><script>go()</script><div class="navbar">Home</div><ul><li><a href="#a">Heat</a><li><a href="#b">Light</a></ul>
    <h1>Chapter 1</h1><h1>Heat</h1><p>A <b>ﬂ</b>ame &amp; 10<sup>3</sup> joules.<sup><a href="#note">1</a></sup>
    <p>Two metals:<ul><li>iron<li>gold</ul><pre>x = 1;</pre><p>They melt.</p>
    <table><tr><td>Iron<td>1538<tr><td>Gold<td>1064</table>One line.<br><br>Another line.<footer>All rights reserved.</footer>`,
  );
  expect(title).toBe('Physics');
  expect(outline).toEqual(
    [
      'A flame & 10^3 joules.',
      'Two metals: iron; gold',
      'They melt.',
      'Iron; 1538; Gold; 1064',
      'One line.',
      'Another line.',
    ].map((text) => `Chapter 1: Heat > ${text}`),
  );
});

test('HTML may nest thousands deep, and have MathML', async () => {
  const formula =
    '<math><mfrac><mrow><mi>a</mi><mo>+</mo><mi>b</mi></mrow><mn>2</mn></mfrac><annotation>x</annotation></math>';
  const { outline } = await read('book.html', `${'<font>'.repeat(8000)}The mean of the two is ${formula}.`);
  expect(outline).toEqual(['The mean of the two is (a+b)/2.']);
});

test('Markdown leaves no markup, and tells formulas from prices', async () => {
  const source = lines(
    '---\ntitle: Lists\n---\n## Contents\n\n- Sorting\n- Searching\n\n# Sorting {#sorting}\n',
    'It takes $O(n\\log n)$ **steps**, or $\\frac{n_{1}+1}{2}$ for a List<T> ([link]).[^1]\n',
    '$$\nx = y\n$$\n\n```\n# not a heading\n```\n\n![A tree](tree.png)\n\nIt costs $5 or $10, says [the shop](shop.html).',
  );
  const { title, outline } = await read('book.md.gz', gzipSync(source));
  expect([title, ...outline]).toEqual([
    'Lists',
    'Sorting > It takes O(n log n) steps, or (n_1+1)/2 for a List<T>.',
    'Sorting > It costs $5 or $10, says the shop.',
  ]);
});

const FIRST = ['Heat flows from a warm body to a cold one, and never', 'the other way.'];
const SECOND = ['Metals conduct it best, because their electrons are', 'free to move.'];
test.each([
  ['with blank lines', ['HEAT', '', ...FIRST, '', ...SECOND].join('\r\n')],
  ['with indents', ['HEAT', '====', `   ${FIRST[0]}`, FIRST[1], `   ${SECOND[0]}`, SECOND[1]].join('\n')],
  ['with neither', ['HEAT', '', ...FIRST, ...SECOND].join('\n')],
  ['with pages', ['HEAT', '', ...FIRST, '', SECOND[0], '', '1\f', SECOND[1], '', '2'].join('\n')],
])('wrapped plain text %s is unwrapped', async (_, text) => {
  expect((await read('book.txt', text)).outline).toEqual([FIRST, SECOND].map((rows) => `HEAT > ${rows.join(' ')}`));
});

test("the book's own spelling decides a hyphen at the end of a line", async () => {
  const broken = 'They co-\noperate in pre-\nand post-war work on a 12-\nvolt, non-\nEuropean trans-\nformer.';
  for (const word of ['co-operate', 'cooperate']) {
    const { outline } = await read('book.md', `We ${word}.\n\n${broken}`);
    expect(outline[1]).toBe(`They ${word} in pre- and post-war work on a 12-volt, non-European transformer.`);
  }
});

test('an overlong paragraph is split evenly between sentences, and nothing is lost', async () => {
  const text = Array.from({ length: 80 }, (_, index) => `Dr. Lee weighed sample ${index} again today.`).join(' ');
  const { outline } = await read('book.md', text);
  expect(outline.map((part) => /^Dr\. Lee.{900,1200}today\.$/.test(part))).toEqual([true, true, true]);
  expect(outline.join(' ')).toBe(text);
  const endless = 'and so on '.repeat(400).trim();
  const parts = (await read('book.md', endless)).outline;
  expect([parts.length, parts.join(' ')]).toEqual([3, endless]);
});

const LOCK = `/ID [<00> <00>] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O <${'ab'.repeat(32)}> /U <${'cd'.repeat(32)}> >>`;
test.each<[string, string | Uint8Array, RegExp]>([
  ['scan.pdf', pdfOf([[], []]), /scanned.*OCR/],
  ['stamped.pdf', pdfOf([1, 2, 3].map((page) => [[72, 750, `Scanned with a phone, page ${page}`]])), /scanned.*OCR/],
  ['locked.pdf', pdfOf([[]], LOCK), /encrypted/],
  ['cut.pdf', pdfOf([[]]).subarray(0, 60), /damaged/],
  ['page.pdf', '<html>Not found</html>', /not the PDF file/],
  ['locked.epub', epubOf({ 'META-INF/encryption.xml': '<enc:CipherReference URI="book/a.xhtml"/>' }), /encrypted/],
  ['short.epub', epubOf({}), /lacks book\/a.xhtml/],
  ['cut.epub', epubOf({}).subarray(0, 200), /damaged/],
  ['bad.docx', zipOf({ 'word/other.xml': '' }), /damaged/],
  ['old.doc', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old or password-protected/],
  ['slides.zip', zipOf({ 'a.txt': '' }), /not an EPUB or DOCX/],
  ['empty.txt', '', /is empty/],
  ['titles.md', '# Heat', /no paragraphs/],
])('%s is refused for its cause', (name, content, message) =>
  expect(read(name, content)).rejects.toMatchObject({ name: 'Refusal', message: expect.stringMatching(message) }),
);

test('reading reports its progress and can be cancelled', async () => {
  const path = fileWith(pdfOf([1, 2, 3].map(() => column(72, 100, ...FIRST))), 'book.pdf');
  const controller = new AbortController();
  const fractions: number[] = [];
  const onProgress = (fraction: number) => fractions.push(fraction) === 2 && controller.abort();
  await expect(readTextbook(path, { signal: controller.signal, onProgress })).rejects.toMatchObject({
    name: 'AbortError',
  });
  expect(fractions).toEqual([0, 0.3]);
});

test('paragraphs are split and merged without changing the originals', () => {
  const whole = Object.freeze([{ heading: 'Heat', headings: ['Heat'], page: 3, text: 'It flows. 😀 It stops.' }]);
  const halves = splitParagraph(whole[0], 9);
  expect(halves.map(({ text, page }) => [text, page])).toEqual([
    ['It flows.', 3],
    ['😀 It stops.', 3],
  ]);
  expect(mergeParagraphs(halves[0], halves[1])).toEqual(whole[0]);
  for (const offset of [-1, 0, 11, 99]) expect(() => splitParagraph(whole[0], offset)).toThrow('between two');
  expect(() => mergeParagraphs(whole[0])).toThrow('no next paragraph');
});

describe.runIf(hasData())('real books', () => {
  const book = (name: string) => readTextbook(dataPath('textbooks', name));

  test('a PDF with running headers, contents and an index keeps only its body', async () => {
    const { paragraphs } = await book('electric-circuits-reference.pdf');
    const text = paragraphs.map((paragraph) => paragraph.text).join('\n');
    expect(text).not.toMatch(/CHAPTER \d\. [A-Z]{3}|(?:\. ){6}|[\ufb00-\ufb06]|[a-z]- (?!and|or)[a-z]|SPICE, \d\d/);
    expect(paragraphs.find((paragraph) => paragraph.text.startsWith('Marks on a slide rule'))).toMatchObject({
      page: 41,
      headings: ['Chapter 4: ALGEBRA REFERENCE', '4.6 Logarithms', '4.6.2 Properties of logarithms'],
      text: expect.stringContaining('positioning'),
    });
  });

  test('a PDF whose hyphens are invisible has its words rejoined', async () => {
    const text = JSON.stringify(
      (await book('electric-circuits-amplifiers-chapter.pdf')).paragraphs.map((paragraph) => paragraph.text),
    );
    expect(text).toContain('overwhelming');
    expect(text).not.toContain('SMI E.1');
  });

  test.each(['electric-circuits-dc.md', 'psychology-ch1-10.md'])(
    '%s keeps over 99 in 100 of its words',
    async (name) => {
      const count = (text: string) => text.match(/[a-z]{4,}/gi)!.length;
      const source = readFileSync(dataPath('textbooks', name), 'utf8').replace(/^#.*/gm, '');
      const { paragraphs } = await book(name);
      expect(count(paragraphs.map(({ text }) => text).join(' ')) / count(source)).toBeGreaterThan(0.99);
      expect(Math.max(...paragraphs.map(({ text }) => text.length))).toBeLessThanOrEqual(1500);
    },
  );
});
