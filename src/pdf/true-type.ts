// Writes the few tables of a TrueType font that a PDF needs. A subsetter will not do, since it cannot join glyphs.

/** Commands as in SVG, with quadratic curves, and where to put them. */
interface PlacedPath {
  path: { type: string; values: number[] }[];
  x: number;
  y: number;
}

/** An entry of the `glyf` table. */
export interface Outline {
  bytes: Buffer;
  left: number;
  points: number;
  contours: number;
}

export const NO_OUTLINE: Outline = { bytes: Buffer.alloc(0), left: 0, points: 0, contours: 0 };

interface Point {
  x: number;
  y: number;
  isOnCurve: boolean;
}

/** So that the step between any two points fits 16 bits. Only a pile of dozens of accents gets this far. */
const FARTHEST = 16_000;

const clamp = (value: number): number => Math.max(-FARTHEST, Math.min(FARTHEST, Math.round(value)));

/** Each as 16 bits, signed or not. */
function words(values: number[]): Buffer {
  const bytes = Buffer.alloc(values.length * 2);
  values.forEach((value, place) => bytes.writeUInt16BE(value & 0xffff, place * 2));
  return bytes;
}

const longs = (values: number[]): Buffer => words(values.flatMap((value) => [value >>> 16, value]));

const padded = (bytes: Buffer): Buffer => Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);

function contoursOf({ path, x, y }: PlacedPath): Point[][] {
  const contours: Point[][] = [];
  for (const { type, values } of path) {
    if (type === 'M') contours.push([]);
    for (let at = 0; at < values.length; at += 2) {
      const isOnCurve = at === values.length - 2;
      contours.at(-1)?.push({ x: clamp(values[at] + x), y: clamp(values[at + 1] + y), isOnCurve });
    }
  }
  return contours;
}

export function encodeOutline(parts: PlacedPath[]): Outline {
  const contours = parts.flatMap(contoursOf);
  const points = contours.flat();
  if (points.length === 0) return NO_OUTLINE;
  const xs = points.map(({ x }) => x);
  const ys = points.map(({ y }) => y);
  const steps = (values: number[]): number[] => values.map((value, place) => value - (values[place - 1] ?? 0));
  let lastPoint = -1;
  const ends = contours.map(({ length }) => (lastPoint += length));
  const left = Math.min(...xs);
  const instructionCount = 0;
  const bytes = Buffer.concat([
    words([contours.length, left, Math.min(...ys), Math.max(...xs), Math.max(...ys), ...ends, instructionCount]),
    Buffer.from(points.map(({ isOnCurve }) => Number(isOnCurve))),
    words([...steps(xs), ...steps(ys)]),
  ]);
  return { bytes: padded(bytes), left, points: points.length, contours: contours.length };
}

/** In ems. The box is left, bottom, right and top, and is wide enough for a syllable. */
export const METRICS = { ascent: 1.05, descent: -0.3, box: [-1, -0.6, 4, 1.4] };

function checksumOf(table: Buffer): number {
  let sum = 0;
  for (let at = 0; at < table.length; at += 4) sum = (sum + table.readUInt32BE(at)) >>> 0;
  return sum;
}

function joinTables(tables: Record<string, Buffer>): Buffer {
  const entries = Object.entries(tables);
  const power = Math.floor(Math.log2(entries.length));
  const header = words([1, 0, entries.length, 16 * 2 ** power, power, 16 * (entries.length - 2 ** power)]);
  const bodies = entries.map(([, table]) => padded(table));
  let offset = header.length + 16 * entries.length;
  const directory = entries.flatMap(([tag, { length }], place) => {
    const entry = longs([checksumOf(bodies[place]), offset, length]);
    offset += bodies[place].length;
    return [Buffer.from(tag), entry];
  });
  return Buffer.concat([header, ...directory, ...bodies]);
}

/** The tables' fields are in the order of the OpenType specification. */
export function trueTypeFont(glyphs: { advance: number; outline: Outline }[], unitsPerEm: number): Buffer {
  const outlines = glyphs.map(({ outline }) => outline);
  const most = (values: number[]): number => values.reduce((a, b) => Math.max(a, b), 0);
  const zeros = (count: number): number[] => Array(count).fill(0);
  const inUnits = (ems: number): number => Math.round(ems * unitsPerEm);
  const box = METRICS.box.map(inUnits);
  const widest = most(glyphs.map(({ advance }) => advance));
  const mostPoints = most(outlines.map(({ points }) => points));
  const mostContours = most(outlines.map(({ contours }) => contours));
  const version = [1, 0];
  const magicNumber = [0x5f0f, 0x3cf5];
  const dates = zeros(8);
  const longOffsets = 1;
  const height = [inUnits(METRICS.ascent), inUnits(METRICS.descent), 0];
  const uprightCaret = [1, 0, 0];
  let end = 0;
  return joinTables({
    glyf: Buffer.concat(outlines.map(({ bytes }) => bytes)),
    head: words([...version, ...zeros(4), ...magicNumber, 3, unitsPerEm, ...dates, ...box, 0, 6, 2, longOffsets, 0]),
    hhea: words([...version, ...height, widest, box[0], box[0], box[2], ...uprightCaret, ...zeros(5), glyphs.length]),
    hmtx: words(glyphs.flatMap(({ advance, outline }) => [advance, outline.left])),
    loca: longs([0, ...outlines.map(({ bytes }) => (end += bytes.length))]),
    maxp: words([...version, glyphs.length, mostPoints, mostContours, 0, 0, 1, ...zeros(8)]),
  });
}
