// Decides whether a table's numbers are points that were given, or answers that students wrote.
import { isSentence } from '../columns/heading-words';
import { faultIn } from './points-cell';
import { amountsIn, cellsOf, type PointsSheet, type SheetCell, sharedOutOf } from './sheet';

/** No question of a quiz is worth more, unless the sheet says so. */
const LARGEST_LIKELY_MAXIMUM = 100;
const SUM_OR_PRODUCT = /\d ?[+×÷*=^] ?\(?\d|\d [-−x/:] \(?\d/;

interface Column {
  label: string;
  /** Those that hold a number or a text. */
  cells: SheetCell[];
  stated: number | null;
  maximum: number | null;
}

const fittingIn = ({ cells, maximum }: Column): SheetCell[] =>
  cells.filter(({ value }) => {
    const isFraction = value.kind === 'points' && value.outOf !== undefined;
    return maximum === null ? !isFraction && !faultIn(value, LARGEST_LIKELY_MAXIMUM) : !faultIn(value, maximum, true);
  });

/** Whether the cells show what choices numbered from 1, and fractions as answers, would not. */
function looksMarked(columns: Column[]): boolean {
  const amounts = amountsIn(columns.flatMap(({ cells }) => cells));
  if (amounts.some(({ points }) => points === 0 || !Number.isInteger(points))) return true;
  const reachesMaximum = ({ cells, stated }: Column): boolean =>
    amountsIn(cells).some(({ points }) => points === stated);
  return new Set(columns.map(({ stated }) => stated)).size > 1 && columns.every(reachesMaximum);
}

/** `either` is for the teacher to settle. */
export function judgeSheet(sheet: PointsSheet): 'points' | 'answers' | 'either' {
  const columns = sheet.questions.map(({ label, maximum }, question): Column => {
    const cells = cellsOf(sheet, question).filter(({ value }) => ['points', 'unreadable'].includes(value.kind));
    return { label, cells, stated: maximum, maximum: maximum ?? sharedOutOf(cells) };
  });
  const count = columns.flatMap(({ cells }) => cells).length;
  const fitting = columns.flatMap(fittingIn).length;
  const hasWrittenColumn = columns.some(({ cells }) => amountsIn(cells).length < cells.length / 2);
  if (sheet.hint === 'answers' || count === 0 || hasWrittenColumn) return 'answers';
  const hasMaxima = columns.every(({ maximum }) => maximum !== null);
  if (sheet.hint === 'points') return 'points';
  if (sheet.hint === 'likely-points') return hasMaxima ? 'points' : 'either';

  if (fitting <= count / 2) return 'answers';
  const asksSomething = columns.some(({ label }) => isSentence(label) || SUM_OR_PRODUCT.test(label));
  if (columns.every(({ maximum }) => maximum === null)) return asksSomething || fitting < count ? 'answers' : 'either';
  const isSure = hasMaxima && fitting === count && !asksSomething && sheet.hint !== 'either' && looksMarked(columns);
  return isSure ? 'points' : 'either';
}
