// One font, and how HarfBuzz shapes text with it.
import { basename } from 'node:path';
import * as harfbuzz from 'harfbuzzjs';
import { groupBy } from '../common/group-by';
import { type FontFile, readFontFile } from './font-files';
import { encodeOutline, NO_OUTLINE, type Outline } from './true-type';

/** A glyph of the font that a PDF embeds. Each stands for one character, so viewers copy and find just what was written. */
export interface Glyph {
  text: string;
  /** In the font's units. */
  advance: number;
  outline: Outline;
}

/**
 * What is shaped as one, such as a ligature, a letter with its accents or an Indic syllable. It has a glyph for each
 * character, from left to right. The first draws the whole shape, and the others only take their share of its width.
 */
export type Cluster = Glyph[];

type PlacedGlyph = harfbuzz.GlyphInfo & harfbuzz.GlyphPosition;

const buffer = new harfbuzz.Buffer();
const isMark = (character: string): boolean => /[\p{Mn}\p{Cf}]/u.test(character);

/** Viewers expect a mark to have no width. */
function shareOut(characters: string[], advance: number, outline: Outline): Cluster {
  const takesWidth = characters.every(isMark) ? () => true : (character: string) => !isMark(character);
  const share = Math.round(advance / characters.filter(takesWidth).length);
  return characters.map((text, place) => ({
    text,
    advance: takesWidth(text) ? share : 0,
    outline: place === 0 ? outline : NO_OUTLINE,
  }));
}

export class Font {
  readonly name: string;
  readonly unitsPerEm: number;
  private readonly font: harfbuzz.Font;
  private readonly shaped = new Map<string, Cluster[]>();
  private readonly clusters = new Map<string, Cluster>();

  constructor(readonly file: FontFile) {
    const face = new harfbuzz.Face(new harfbuzz.Blob(readFontFile(file)));
    this.name = basename(file.path, '.ttf');
    this.unitsPerEm = face.upem;
    this.font = new harfbuzz.Font(face);
  }

  has(character: string): boolean {
    return Boolean(this.font.nominalGlyph(character.codePointAt(0) as number));
  }

  /** The clusters are in the order of the text, whichever way it runs. */
  shape(text: string, isRightToLeft: boolean): Cluster[] {
    const key = `${isRightToLeft} ${text}`;
    const known = this.shaped.get(key);
    if (known) return known;
    buffer.reset();
    buffer.addText(text);
    buffer.setDirection(isRightToLeft ? harfbuzz.Direction.RTL : harfbuzz.Direction.LTR);
    buffer.guessSegmentProperties();
    harfbuzz.shape(this.font, buffer);
    const positions = buffer.getGlyphPositions();
    const placed = buffer.getGlyphInfos().map((info, place): PlacedGlyph => ({ ...info, ...positions[place] }));
    const byStart = [...groupBy(placed, ({ cluster }) => cluster)].sort(([a], [b]) => a - b);
    const clusters = byStart.map(([start, glyphs], place) =>
      this.clusterOf(text.slice(start, byStart[place + 1]?.[0]), glyphs, isRightToLeft),
    );
    this.shaped.set(key, clusters);
    return clusters;
  }

  /** The same shape of the same text gives the same object, so a PDF embeds it once. */
  private clusterOf(text: string, glyphs: PlacedGlyph[], isRightToLeft: boolean): Cluster {
    const shapes = glyphs.map(({ codepoint, xAdvance, xOffset, yOffset }) => [codepoint, xAdvance, xOffset, yOffset]);
    const key = `${isRightToLeft} ${shapes.join()} ${text}`;
    const known = this.clusters.get(key);
    if (known) return known;
    let advance = 0;
    const parts = glyphs.map(({ codepoint: glyphId, xAdvance, xOffset, yOffset }) => {
      const part = { path: this.font.glyphToJson(glyphId), x: advance + xOffset, y: yOffset };
      advance += xAdvance;
      return part;
    });
    const cluster = shareOut(isRightToLeft ? [...text].reverse() : [...text], advance, encodeOutline(parts));
    this.clusters.set(key, cluster);
    return cluster;
  }
}
