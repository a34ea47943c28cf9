// Reads one cell of points, from a sheet or typed into the grid. Screens import this too.
import { parseNumber } from '../../tables/numbers';

export type PointsCell =
  /** `outOf` is the 3 of "2/3". */
  { kind: 'points'; points: number; outOf?: number } | { kind: 'empty' | 'absent' | 'excused' | 'unreadable' };

const EMPTY = /^(?:|[-–—]+|\?|n\/a)$/;
const ABSENT = /^(?:abs|absente?|ab|away|ausente|assente|abwesend|afwezig|fehlt)\.?$/;
const EXCUSED = /^(?:ex|exc|excused|exempt)\.?$/;
const UNIT = /(?<=\d) ?(?:marks?|points?|pts?)\.?$/;
/** Unicode's compatibility form of "½" has this slash, which tells it from "1/2". */
const FRACTION_SIGN = /^(?:(\d+) )?(\d)⁄(\d)$/;
const MIXED_NUMBER = /^(\d+) (1)\/([24])$/;
const OUT_OF = /^(.+?) ?(?:\/|out of) ?(\d+(?:[.,]\d+)?)$/;

function amountOf(text: string): number {
  const fraction = FRACTION_SIGN.exec(text) ?? MIXED_NUMBER.exec(text);
  if (!fraction) return /^[\d.,]+$/.test(text) ? parseNumber(text) : NaN;
  const [, whole = 0, numerator, denominator] = fraction;
  return Number((Number(whole) + Number(numerator) / Number(denominator)).toFixed(2));
}

export function readPointsCell(cell: string): PointsCell {
  const text = cell
    .replace(/(?<=\d)(?=[¼-¾⅐-⅞])/, ' ')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();
  if (EMPTY.test(text)) return { kind: 'empty' };
  if (ABSENT.test(text)) return { kind: 'absent' };
  if (EXCUSED.test(text)) return { kind: 'excused' };
  const written = text.replace(UNIT, '');
  const outOf = MIXED_NUMBER.test(written) ? null : OUT_OF.exec(written);
  const points = amountOf(outOf?.[1] ?? written);
  if (!Number.isFinite(points)) return { kind: 'unreadable' };
  return { kind: 'points', points, ...(outOf && { outOf: parseNumber(outOf[2]) }) };
}

/**
 * Why the cell cannot be a mark on a question that is worth `maximum`, to follow the cell's text in a message.
 * `isStyle` says that the cells around it are written as "2/3" too.
 */
export function faultIn(cell: PointsCell, maximum: number | null, isStyle = false): string | undefined {
  if (cell.kind === 'unreadable') return 'is not a number of points';
  if (cell.kind !== 'points') return undefined;
  const { points, outOf } = cell;
  if (points === 1 && outOf === 2 && !isStyle) return 'could be half a point, or 1 out of 2';
  if (maximum === null) return undefined;
  if (outOf !== undefined && outOf !== maximum) return `is not out of ${maximum}, which the question is worth`;
  return points > maximum ? `is more than the ${maximum} that the question is worth` : undefined;
}
