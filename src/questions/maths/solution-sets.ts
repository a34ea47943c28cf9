// Whether equations or inequalities hold at the same points. Along a line on which one variable moves, their truth can
// change only where two sides cross, so it is compared at each crossing and between them.
import { type Formula, negativeOf, type Point, valueOf, variablesOf } from './formula';
import { isClose, POSITIVE_POINTS, ratioOf, SIGNED_POINTS } from './sampling';
import type { Relation, Statement } from './statements';

export interface Condition {
  statements: Statement[];
  /** Whether one statement is enough, or all must hold. */
  isUnion: boolean;
}

/** `boundary` differs only at the crossings, as < does from ≤. `positive` is the same only for positive variables. */
export type Overlap = 'same' | 'boundary' | 'positive' | 'different' | 'unknown';

type Curve = (position: number) => number;

const HOLDS: Record<Relation, (gap: number) => boolean> = {
  '=': (gap) => gap === 0,
  '≠': (gap) => gap > 0 || gap < 0,
  '<': (gap) => gap < 0,
  '≤': (gap) => gap <= 0,
  '>': (gap) => gap > 0,
  '≥': (gap) => gap >= 0,
};

/** Keeps the points that are tried off a pole at 0. */
const SHIFT = 0.5;
const STEPS = Array.from({ length: 90 }, (_, step) => 0.00103 * 1.22 ** step);
const GRID = [...STEPS.map((step) => -step).reverse(), ...STEPS];

const gapOf = (left: Formula, right: Formula): Formula => ({ type: 'sum', parts: [left, negativeOf(right)] });
const isSamePlace = (one: number, other: number): boolean => Math.abs(one - other) < 1e-11 || isClose(one, other, 1e-8);

/** Null unless the curve is a line or a parabola. */
function exactZerosOf(curve: Curve): number[] | null {
  const constant = curve(0);
  const slope = (curve(1) - curve(-1)) / 2;
  const bend = (curve(1) + curve(-1)) / 2 - constant;
  const fits = (square: number): boolean =>
    [2.7183, -31.416, 577.2].every((at) => isClose(curve(at), square * at * at + slope * at + constant, 1e-8));
  if (fits(0)) return slope === 0 ? [] : [-constant / slope];
  if (!fits(bend)) return null;
  if (isClose(slope ** 2, 4 * bend * constant, 1e-12)) return [-slope / (2 * bend)];
  const spread = Math.sqrt(slope ** 2 - 4 * bend * constant);
  return spread > 0 ? [(-slope - spread) / (2 * bend), (-slope + spread) / (2 * bend)] : [];
}

/** Where the curve changes sign: at a zero, or at a pole such as that of 1/x. */
function crossingsOf(curve: Curve): { zeros: number[]; poles: number[] } {
  const exact = exactZerosOf(curve);
  if (exact) return { zeros: exact, poles: [] };
  // A formula such as F/a - m is a parabola once it is multiplied by its divisor.
  const cleared = Number.isFinite(curve(0))
    ? null
    : exactZerosOf((position) => curve(position + SHIFT) * (position + SHIFT));
  if (cleared)
    return { zeros: cleared.map((zero) => zero + SHIFT).filter((zero) => !isSamePlace(zero, 0)), poles: [0] };
  const zeros: number[] = curve(0) === 0 ? [0] : [];
  const poles: number[] = [];
  const heights = GRID.map(curve);
  for (let place = 1; place < GRID.length && zeros.length + poles.length < 12; place++) {
    if (!(heights[place - 1] * heights[place] < 0)) continue;
    let low = GRID[place - 1];
    let high = GRID[place];
    for (let halving = 0; halving < 40; halving++) {
      const middle = (low + high) / 2;
      if (curve(middle) * heights[place] > 0) high = middle;
      else low = middle;
    }
    (Math.abs(curve(high)) <= Math.abs(heights[place]) ? zeros : poles).push(high);
  }
  return { zeros, poles };
}

interface Trace {
  crossings: number[];
  holdsAt(position: number): boolean;
}

function traceOf({ statements, isUnion }: Condition, moving: string, point: Point): Trace {
  const crossings: number[] = [];
  function testFor(relation: Relation, gap: Formula): Trace['holdsAt'] {
    const curve: Curve = (position) => valueOf(gap, (variable) => (variable === moving ? position : point(variable)));
    const { zeros, poles } = crossingsOf(curve);
    crossings.push(...zeros, ...poles);
    return (position) => {
      if (poles.some((pole) => isSamePlace(pole, position))) return false;
      return HOLDS[relation](zeros.some((zero) => isSamePlace(zero, position)) ? 0 : curve(position));
    };
  }
  const chains = statements.map(({ sides, relations }) =>
    relations.map((relation, place) => testFor(relation, gapOf(sides[place], sides[place + 1]))),
  );
  return {
    crossings,
    holdsAt: (position) => chains[isUnion ? 'some' : 'every']((chain) => chain.every((holds) => holds(position))),
  };
}

/** A place in each stretch that the crossings cut the line into. */
function placesBetween(crossings: number[]): number[] {
  const ends = [0, ...crossings].sort((one, other) => one - other);
  const beyond = 1.37 + 2 * Math.max(...ends.map(Math.abs));
  return [-beyond, beyond, ...ends.slice(1).map((end, place) => 0.47 * end + 0.53 * ends[place])];
}

const variablesIn = ({ statements }: Condition): string[] => variablesOf(...statements.flatMap(({ sides }) => sides));

export function canHold(condition: Condition): boolean {
  const { crossings, holdsAt } = traceOf(condition, variablesIn(condition)[0], POSITIVE_POINTS[0]);
  return [...crossings, ...placesBetween(crossings)].some(holdsAt);
}

function isMultipleOf(one: Condition, other: Condition): boolean {
  const gaps = [one, other].map(({ statements: [{ sides, relations }, ...more] }) =>
    more.length === 0 && relations.join() === '=' ? gapOf(sides[0], sides[1]) : null,
  );
  return gaps[0] !== null && gaps[1] !== null && ratioOf(gaps[0], gaps[1]) !== null;
}

export function overlapWith(reference: Condition): (answer: Condition) => Overlap {
  const variables = variablesIn(reference);
  const points =
    variables.length > 1 ? [...POSITIVE_POINTS.slice(0, 3), ...SIGNED_POINTS.slice(0, 2)] : POSITIVE_POINTS.slice(0, 2);
  const lines = points.flatMap((point) =>
    variables.map((moving) => ({ moving, point, wanted: traceOf(reference, moving, point) })),
  );

  return (answer) => {
    if (isMultipleOf(answer, reference)) return 'same';
    let overlap: Overlap = lines.some(({ wanted }) => wanted.crossings.length > 0) ? 'same' : 'unknown';
    for (const { moving, point, wanted } of lines) {
      const given = traceOf(answer, moving, point);
      const crossings = wanted.crossings.concat(given.crossings);
      const differs = (position: number): boolean => wanted.holdsAt(position) !== given.holdsAt(position);
      const isPositive = (position: number): boolean => position > 1e-9 && POSITIVE_POINTS.includes(point);
      const between = placesBetween(crossings).filter(
        (place) => differs(place) && !crossings.some((each) => isSamePlace(each, place)),
      );
      // Rearranging a formula may divide by a variable, which loses only the points where that is 0.
      const at = crossings.filter((place) => differs(place) && (variables.length === 1 || !isSamePlace(place, 0)));
      if (between.length + at.length === 0) continue;
      if (variables.length > 1 && ![...between, ...at].some(isPositive)) overlap = 'positive';
      else return between.length > 0 ? 'different' : 'boundary';
    }
    return overlap;
  };
}
