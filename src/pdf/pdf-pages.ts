// A PDF that is written from top to bottom, on as many A4 pages as it takes. Lengths are in points.
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { EmbeddedFont } from './embedded-font';
import type { Font } from './font';
import { type Line, linesOf, type PlacedCluster, type Span } from './lines';

const PAGE = { width: 595.28, height: 841.89 };
const MARGIN = 50;
const WIDTH = PAGE.width - 2 * MARGIN;
const BOTTOM = PAGE.height - 60;
const TEXT_SIZE = 10;
const FOOTER_SIZE = 8;
/** In ems, with room for Thai and Vietnamese accents. */
const LINE_HEIGHT = 1.5;
const BASELINE = 1.1;
const QUOTE_INDENT = 10;
const ASIDE_GAP = 18;
const GREYS = { text: 0.07, quiet: 0.33 };
const RULE_COLOUR = '#bbbbbb';

interface TextOptions {
  size?: number;
  /** Indented, with a bar at its side. */
  isQuoted?: boolean;
  /** A few words for the right of the first line. */
  aside?: Span[];
  /** It goes to the next page sooner than stand alone at the foot of this one. */
  isHeading?: boolean;
}

export class PdfPages {
  private readonly document: PDFKit.PDFDocument;
  private readonly fonts = new Map<Font, EmbeddedFont>();
  private y = MARGIN;

  constructor(title: string) {
    this.document = new PDFDocument({
      size: [PAGE.width, PAGE.height],
      // Or pdfkit would look for Helvetica's file, which is not bundled.
      font: '',
      bufferPages: true,
      displayTitle: true,
      pdfVersion: '1.7',
      info: { Title: title, Creator: 'Tracemark' },
    });
  }

  text(spans: Span[], { size = TEXT_SIZE, isQuoted, aside, isHeading }: TextOptions = {}): void {
    const height = size * LINE_HEIGHT;
    const [asideLine] = aside ? linesOf(aside, Infinity) : [];
    const left = MARGIN + (isQuoted ? QUOTE_INDENT : 0);
    const right = MARGIN + WIDTH - (asideLine ? asideLine.width * size + ASIDE_GAP : 0);
    const lines = linesOf(spans, (right - left) / size);
    if (isHeading) this.makeRoom((Math.min(lines.length, 4) + 2) * height);
    for (const [place, line] of lines.entries()) {
      this.makeRoom(height);
      const baseline = this.y + size * BASELINE;
      if (isQuoted) this.document.rect(MARGIN, this.y, 2, height).fill(RULE_COLOUR);
      this.draw(line, line.isRightToLeft && !isHeading ? right - line.width * size : left, baseline, size);
      if (asideLine && place === 0) this.draw(asideLine, right + ASIDE_GAP, baseline, size);
      this.y += height;
    }
  }

  gap(height: number): void {
    this.y += height;
  }

  /** With a gap above and below. There is none at the foot of a page. */
  rule(thickness = 0.5, colour = RULE_COLOUR): void {
    if (this.y + 6 < BOTTOM) this.document.rect(MARGIN, this.y + 6, WIDTH, thickness).fill(colour);
    this.y += 12;
  }

  /** Numbers the pages, each beside the first line of `footer`, and gives the file. */
  end(footer: string): Promise<Buffer> {
    const { count } = this.document.bufferedPageRange();
    const [name] = linesOf([{ text: footer, look: 'quiet' }], (WIDTH * 0.8) / FOOTER_SIZE);
    for (let page = 0; page < count; page++) {
      const [number] = linesOf([{ text: `Page ${page + 1} of ${count}`, look: 'quiet' }], Infinity);
      this.document.switchToPage(page);
      this.draw(name, MARGIN, BOTTOM + 26, FOOTER_SIZE);
      this.draw(number, MARGIN + WIDTH - number.width * FOOTER_SIZE, BOTTOM + 26, FOOTER_SIZE);
    }
    for (const font of this.fonts.values()) font.end();
    this.document.end();
    return buffer(this.document);
  }

  private makeRoom(height: number): void {
    if (this.y + height <= BOTTOM) return;
    this.document.addPage();
    this.y = MARGIN;
  }

  private embedded(font: Font): EmbeddedFont {
    if (!this.fonts.has(font)) this.fonts.set(font, new EmbeddedFont(this.document, font));
    return this.fonts.get(font) as EmbeddedFont;
  }

  /** pdfkit's own text has one font and one direction, so the operators are written here. Its y runs down the page. */
  private draw({ clusters }: Line, x: number, baseline: number, size: number): void {
    const runs: PlacedCluster[][] = [];
    for (const cluster of clusters) {
      const last = runs.at(-1);
      if (last?.[0].font === cluster.font && last[0].look === cluster.look) last.push(cluster);
      else runs.push([cluster]);
    }
    const operators = runs.map((run) => {
      const [{ font, look }] = run;
      const embedded = this.embedded(font);
      this.document.page.fonts[font.name] = embedded.reference;
      const codes = run.flatMap(({ glyphs }) => glyphs.map((glyph) => embedded.codeOf(glyph))).join('');
      return `${look === 'quiet' ? GREYS.quiet : GREYS.text} g /${font.name} ${size} Tf <${codes}> Tj`;
    });
    this.document.addContent(`q BT 1 0 0 -1 ${x.toFixed(2)} ${baseline.toFixed(2)} Tm ${operators.join(' ')} ET Q`);
  }
}
