import fc from 'fast-check';
import * as harfbuzz from 'harfbuzzjs';
import { expect, test } from 'vitest';
import { fontFor, missingIn, printable } from '../../src/pdf/choose-font';
import { type Line, linesOf } from '../../src/pdf/lines';
import { PdfPages } from '../../src/pdf/pdf-pages';
import { encodeOutline, trueTypeFont } from '../../src/pdf/true-type';
import { NAMES_IN_MANY_SCRIPTS, pagesOf, textOfPdf } from '../support/feedback';

function pdfOf(...texts: string[]) {
  const pages = new PdfPages('Title');
  for (const text of texts) pages.text([{ text }]);
  return pages.end('Footer');
}

const leftToRight = ({ clusters }: Line) => clusters.flatMap(({ glyphs }) => glyphs.map(({ text }) => text)).join('');
const set = (text: string, width = Infinity) => linesOf([{ text }], width).map(leftToRight);
const turned = (text: string) => [...text].reverse().join('');
const shapeOf = (text: string, place = 0, isRightToLeft = false) =>
  fontFor([...text][0])!.shape(text, isRightToLeft)[place][0].outline;

test('names in each script, and the signs of science, have their letters and can be found', async () => {
  const texts = [...NAMES_IN_MANY_SCRIPTS, 'H₂O ⇌ H⁺ + OH⁻, x² ≤ √2 ≠ ∞ ∑ ∫ Δ 25 °C ½ ∠ ⊥ ∈ ℝ 𝑥 → ✓ ✗ ♀ 😀', 'affine'];
  expect(missingIn(texts.join())).toEqual([]);
  const [page] = await pagesOf(await pdfOf(...texts));
  expect(page.split('\n').slice(0, -1)).toEqual(texts.map((text) => text.normalize()));
});

test('a written font gives another reader the shapes and widths that went in', () => {
  const font = fontFor('क')!;
  const glyphs = font.shape('क्षि', false).flat();
  const written = new harfbuzz.Font(new harfbuzz.Face(new harfbuzz.Blob(trueTypeFont(glyphs, font.unitsPerEm))));
  expect(glyphs[0].outline.contours).toBeGreaterThan(1);
  for (const [id, { advance, outline }] of glyphs.entries()) {
    expect(written.glyphHAdvance(id)).toBe(advance);
    expect(encodeOutline([{ path: written.glyphToJson(id), x: 0, y: 0 }])).toMatchObject({
      contours: outline.contours,
      left: outline.left,
    });
  }
});

test('Arabic letters join, a bracket turns round, and an Indic syllable is one shape', () => {
  const forms = [shapeOf('ه', 0, true), ...[0, 1, 2].map((place) => shapeOf('ههه', place, true))];
  expect(new Set(forms.map(({ bytes }) => bytes.toString('hex'))).size).toBe(4);
  expect(shapeOf('(', 0, true)).toEqual(shapeOf(')'));
  expect(fontFor('क')!.shape('क्षि', false)).toHaveLength(1);
});

test('right-to-left text keeps its Latin and its digits in order, and wraps from its beginning', () => {
  expect(set('אבג 25 DNA דהו!')).toEqual([`!${turned('דהו')} DNA 25 ${turned('אבג')}`]);
  expect(set('אבג דהו water cycle זחט יכל', 7)).toEqual([`water ${turned('אבג דהו')}`, `${turned('זחט יכל')} cycle`]);
  expect(set('אבג 😀 דהו')).toEqual([turned('אבג 😀 דהו')]);
  expect(linesOf([{ text: 'אבג\nabc' }], 50).map(({ isRightToLeft }) => isRightToLeft)).toEqual([true, false]);
});

test('one span does not reorder those around it', () => {
  const [line] = linesOf([{ text: 'Q1. ' }, { text: 'אבג\u202e' }, { text: ' (1 / 2)' }], Infinity);
  expect(leftToRight(line).replace('\u202e', '')).toBe(`Q1. ${turned('אבג')} (1 / 2)`);
});

test('Chinese breaks between characters but not before its stops, and Thai between words', () => {
  expect(set('光合作用。需要光', 4)).toEqual(['光合作', '用。需要', '光']);
  expect(set('พืชสร้างอาหารจากแสง', 4.5)).toEqual(['พืชสร้าง', 'อาหารจาก', 'แสง']);
});

test('a character that no font has is shown by its code, and reported', async () => {
  const text = 'a\u0f40b\x07c\ue000\ud800';
  expect(missingIn(`${text}\t\r\n\u200d\ufe0f`)).toEqual(['\u0f40', '\x07', '\ue000', '\ud800']);
  expect(await textOfPdf(await pdfOf(text))).toContain('a[U+0F40]b[U+0007]c[U+E000][U+D800]');
});

test.each(['word ', 'x', '光'])('a long run of "%s" crosses pages and loses nothing', async (unit) => {
  const pages = await pagesOf(await pdfOf(unit.repeat(6000)));
  expect(pages.length).toBeGreaterThan(1);
  expect(pages.at(-1)).toContain(`Page ${pages.length} of ${pages.length}`);
  expect(pages.join().split(unit.trim())).toHaveLength(6001);
});

test('any text fits its lines and keeps every character', async () => {
  const pieces = ['a', ' ', '\n', '(', '7', 'ب', 'لا', 'ש', '\u05b8', 'क्', 'ि', 'น้ำ', '王', '\u0301', '\u202b', '👩‍🔬'];
  const unit = fc.oneof(fc.constantFrom(...pieces), fc.string({ unit: 'binary', maxLength: 1 }));
  const sorted = (text: string) => [...text.replace(/[ \n]/g, '')].sort();
  fc.assert(
    fc.property(fc.string({ unit, maxLength: 80, size: 'max' }), (text) => {
      const lines = linesOf([{ text }], 12);
      for (const { width, clusters } of lines) expect(width <= 12 || clusters.length === 1).toBe(true);
      expect(sorted(lines.map(leftToRight).join(''))).toEqual(sorted(printable(text)));
    }),
    { seed: 15, numRuns: 200 },
  );
  expect(await pagesOf(await pdfOf(`Z${'\u0301\u0489'.repeat(2000)}`, '👩‍'.repeat(300)))).not.toEqual([]);
});
