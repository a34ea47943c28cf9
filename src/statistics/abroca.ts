// ABROCA, the absolute area between two groups' ROC curves (Gardner, Brooks and Baker, 2019). Two samples of one curve
// never coincide, so it is above zero by chance alone, and the more so in small groups.
import { Random } from '../common/random';
import { rowsByKey } from './further-scores';
import { levelsOf, type Ranking } from './ranking';
import type { RocPoint } from './scores';
import { mean, quantile } from './summary';

const PERMUTATIONS = 999;
/** The permutations merge neighbouring scores down to this many levels. */
const MOST_LEVELS = 1000;
const DRAWN_STEPS = 100;

export interface AbrocaTest {
  abroca: number;
  /** Its mean when the units are dealt to the two groups at random, and the value that 95% of such deals stay under. */
  byChance: number;
  chanceLimit: number;
  /** The share of the deals that reach it. */
  p: number;
  /** Thinned for drawing. */
  groupRoc: RocPoint[];
  referenceRoc: RocPoint[];
}

type Span = Record<'unit' | 'start' | 'end', number>;

/** A ROC curve's corners, from (0, 0) to (1, 1). */
interface Curve {
  x: Float64Array;
  y: Float64Array;
}

/** @param cells The weight of outcome 0 and then of outcome 1 at each level, from the highest score down. */
function curveOf(cells: Float64Array): Curve {
  const [x, y] = [0, 1].map((outcome) => {
    const sums = new Float64Array(cells.length / 2 + 1);
    for (let level = 1; level < sums.length; level++) sums[level] = sums[level - 1] + cells[2 * level - 2 + outcome];
    const total = sums[sums.length - 1];
    for (let level = 0; level < sums.length; level++) sums[level] /= total;
    return sums;
  });
  return { x, y };
}

/** On the straight stretch that ends at `corner`. */
const heightAt = ({ x, y }: Curve, corner: number, at: number): number =>
  y[corner - 1] + ((y[corner] - y[corner - 1]) * (at - x[corner - 1])) / (x[corner] - x[corner - 1]);

/** NaN if either curve lacks an outcome. */
function areaBetween(a: Curve, b: Curve): number {
  if (Number.isNaN(a.x[0] + a.y[0] + b.x[0] + b.y[0])) return NaN;
  let area = 0;
  let cornerOfA = 1;
  let cornerOfB = 1;
  for (let from = 0, to; from < 1; from = to) {
    while (a.x[cornerOfA] <= from) cornerOfA++;
    while (b.x[cornerOfB] <= from) cornerOfB++;
    to = Math.min(a.x[cornerOfA], b.x[cornerOfB]);
    const left = heightAt(a, cornerOfA, from) - heightAt(b, cornerOfB, from);
    const right = heightAt(a, cornerOfA, to) - heightAt(b, cornerOfB, to);
    const sides = Math.abs(left) + Math.abs(right);
    // Where the curves cross, the trapezium is two triangles.
    area += ((to - from) * (left * right < 0 ? (left ** 2 + right ** 2) / sides : sides)) / 2;
  }
  return area;
}

function thinned(curve: Curve): RocPoint[] {
  const points = [{ falsePositiveRate: 0, truePositiveRate: 0 }];
  let travelled = 0;
  curve.x.forEach((x, corner) => {
    const reached = x + curve.y[corner];
    if (reached - travelled < 2 / DRAWN_STEPS && (reached < 2 || travelled === 2)) return;
    travelled = reached;
    points.push({ falsePositiveRate: x, truePositiveRate: curve.y[corner] });
  });
  return points;
}

/**
 * @param units Numbers each row's student. All of a student's rows are in one group, and are permuted together.
 * @param group Rows, like `reference`. Each must have both outcomes.
 */
export function abrocaTest(ranking: Ranking, units: Uint32Array, group: number[], reference: number[]): AbrocaTest {
  const { outcomes, scores } = ranking;
  const rows = group.concat(reference).sort((a, b) => scores[b] - scores[a]);
  const levels = levelsOf(ranking, rows);
  const levelCount = levels[rows.length - 1] + 1;
  const byUnit = [...rowsByKey(rows.length, (place) => [units[rows[place]]])].sort(([a], [b]) => a - b);
  // Each unit's rows lie side by side, since every permutation reads them.
  const places = new Uint32Array(byUnit.flatMap(([, own]) => own));
  const weights = new Float64Array(places.length).map((_, index) => ranking.weights[rows[places[index]]]);
  let filled = 0;
  const everyone = byUnit.map(([unit, own]): Span => ({ unit, start: filled, end: (filled += own.length) }));
  const groupUnits = new Set(group.map((row) => units[row]));
  const ofGroup = everyone.filter(({ unit }) => groupUnits.has(unit));

  /** Gives the curves of some units and of all the others. */
  function curvesAt(kept: number): (some: Span[]) => [Curve, Curve] {
    const cellAt = places.map((place) => 2 * Math.floor((levels[place] * kept) / levelCount) + outcomes[rows[place]]);
    const cellsOf = (some: Span[]): Float64Array => {
      const cells = new Float64Array(2 * kept);
      for (const { start, end } of some)
        for (let index = start; index < end; index++) cells[cellAt[index]] += weights[index];
      return cells;
    };
    const all = cellsOf(everyone);
    return (some) => {
      const own = cellsOf(some);
      const rest = new Float64Array(all.length);
      // What rounding leaves of an emptied cell is not a row.
      for (let cell = 0; cell < all.length; cell++)
        if (all[cell] - own[cell] > 1e-9) rest[cell] = all[cell] - own[cell];
      return [curveOf(own), curveOf(rest)];
    };
  }

  const exact = curvesAt(levelCount)(ofGroup);
  const coarse = curvesAt(Math.min(levelCount, MOST_LEVELS));
  const observed = areaBetween(...coarse(ofGroup));
  const random = new Random('abroca');
  const deck = [...everyone];
  const dealt = Array.from({ length: PERMUTATIONS }, () => {
    for (let next = 0; next < ofGroup.length; next++) {
      const other = next + random.below(deck.length - next);
      [deck[next], deck[other]] = [deck[other], deck[next]];
    }
    return areaBetween(...coarse(deck.slice(0, ofGroup.length)));
  });
  const areas = dealt.filter((area) => !Number.isNaN(area)).sort((a, b) => a - b);
  return {
    abroca: areaBetween(...exact),
    byChance: mean(areas),
    chanceLimit: quantile(areas, 0.95),
    p: (1 + areas.filter((area) => area >= observed - 1e-12).length) / (1 + areas.length),
    groupRoc: thinned(exact[0]),
    referenceRoc: thinned(exact[1]),
  };
}
