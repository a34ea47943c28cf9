// The part of a font that one PDF uses, with the text that each glyph stands for.
import type { Font, Glyph } from './font';
import { METRICS, NO_OUTLINE, trueTypeFont } from './true-type';

const NOT_DEFINED: Glyph = { text: '\ufffd', advance: 0, outline: NO_OUTLINE };
/** The most that a character map allows. */
const ENTRIES_PER_BLOCK = 100;
const SYMBOLIC = 4;

const hexOf = (code: number): string => code.toString(16).padStart(4, '0');

function toUnicodeMap(glyphs: Glyph[]): string {
  const entries = glyphs.map(
    ({ text }, code) => `<${hexOf(code)}> <${Buffer.from(text, 'utf16le').swap16().toString('hex')}>`,
  );
  const blocks: string[] = [];
  while (entries.length > 0) {
    const block = entries.splice(0, ENTRIES_PER_BLOCK);
    blocks.push(`${block.length} beginbfchar\n${block.join('\n')}\nendbfchar`);
  }
  return `/CIDInit /ProcSet findresource begin 12 dict begin begincmap
/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def
/CMapName /Adobe-Identity-UCS def /CMapType 2 def
1 begincodespacerange <0000> <ffff> endcodespacerange
${blocks.join('\n')}
endcmap CMapName currentdict /CMap defineresource pop end end`;
}

export class EmbeddedFont {
  readonly reference: PDFKit.PDFKitReference;
  private readonly codes = new Map<Glyph, string>([[NOT_DEFINED, hexOf(0)]]);

  constructor(
    private readonly document: PDFKit.PDFDocument,
    private readonly font: Font,
  ) {
    this.reference = document.ref({});
  }

  /** In hexadecimal. */
  codeOf(glyph: Glyph): string {
    if (!this.codes.has(glyph)) this.codes.set(glyph, hexOf(this.codes.size));
    return this.codes.get(glyph) as string;
  }

  /** Writes the font, once all of its glyphs are known. pdfkit writes a `String` as text, and a string as a name. */
  end(): void {
    const { name, unitsPerEm } = this.font;
    const glyphs = [...this.codes.keys()];
    const program = trueTypeFont(glyphs, unitsPerEm);
    // Six capitals and a plus say that it is a part of the font.
    const BaseFont = `SUBSET+${name}`;
    const FontDescriptor = this.write({
      Type: 'FontDescriptor',
      FontName: BaseFont,
      Flags: SYMBOLIC,
      FontBBox: METRICS.box.map((ems) => ems * 1000),
      Ascent: METRICS.ascent * 1000,
      Descent: METRICS.descent * 1000,
      CapHeight: 700,
      ItalicAngle: 0,
      StemV: 0,
      FontFile2: this.write({ Length1: program.length }, program),
    });
    const descendant = this.write({
      Type: 'Font',
      Subtype: 'CIDFontType2',
      BaseFont,
      CIDSystemInfo: { Registry: new String('Adobe'), Ordering: new String('Identity'), Supplement: 0 },
      CIDToGIDMap: 'Identity',
      FontDescriptor,
      W: [0, glyphs.map(({ advance }) => (advance * 1000) / unitsPerEm)],
    });
    Object.assign(this.reference.data, {
      Type: 'Font',
      Subtype: 'Type0',
      BaseFont,
      Encoding: 'Identity-H',
      DescendantFonts: [descendant],
      ToUnicode: this.write({}, toUnicodeMap(glyphs)),
    });
    this.reference.end(undefined);
  }

  private write(dictionary: object, stream?: Buffer | string): PDFKit.PDFKitReference {
    const reference = this.document.ref(dictionary);
    reference.end(stream);
    return reference;
  }
}
