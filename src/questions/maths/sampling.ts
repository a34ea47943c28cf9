// Whether two formulas are the same function, found by trying both at the same fixed points.
import { type Formula, type Point, valueOf } from './formula';

/** Each point's variables are of about this size. Small ones show a wrong constant, and large ones a wrong domain. */
const SIZES = [1, 2, 0.5, 3, 0.2, 1.5, 6, 0.7, 15, 1, 60, 400];

/** A number from 0 to 1 that depends only on the variable and the seed. */
function scatter(variable: string, seed: number): number {
  let code = seed;
  for (const character of variable) code = code * 131 + (character.codePointAt(0) ?? 0);
  return Math.abs(Math.sin(code) * 43758.5453) % 1;
}

function pointsWith(sign: (variable: string, place: number) => number): Point[] {
  return SIZES.map((size, place) => {
    const values = new Map<string, number>();
    return (variable) => {
      const known = values.get(variable);
      if (known !== undefined) return known;
      const value = sign(variable, place) * size * (0.4 + 1.2 * scatter(variable, place + 1));
      if (values.size < 200) values.set(variable, value);
      return value;
    };
  });
}

export const POSITIVE_POINTS = pointsWith(() => 1);
export const SIGNED_POINTS = pointsWith((variable, place) =>
  place % 2 === 0 || scatter(variable, place + 50) < 0.5 ? -1 : 1,
);

const ALL_POINTS = [...POSITIVE_POINTS, ...SIGNED_POINTS];

export const isClose = (one: number, other: number, tolerance = 1e-9): boolean =>
  Math.abs(one - other) <= tolerance * Math.max(Math.abs(one), Math.abs(other));

/**
 * - `domain`: equal wherever both have a value, but one has a value where the other has none
 * - `positive`: equal only while the variables are positive
 * - `unknown`: too few points give both a value
 */
export type Agreement = 'same' | 'domain' | 'positive' | 'different' | 'unknown';

export function agreementOf(one: Formula, other: Formula, tolerance?: number): Agreement {
  let agreed = 0;
  let domainsDiffer = false;
  for (const points of [POSITIVE_POINTS, SIGNED_POINTS]) {
    for (const point of points) {
      const first = valueOf(one, point);
      const second = valueOf(other, point);
      domainsDiffer ||= Number.isNaN(first) !== Number.isNaN(second) && Number.isFinite(first || second);
      if (!Number.isFinite(first) || !Number.isFinite(second)) continue;
      if (!isClose(first, second, tolerance)) return points === SIGNED_POINTS && agreed >= 3 ? 'positive' : 'different';
      agreed++;
    }
  }
  return agreed < 3 ? 'unknown' : domainsDiffer ? 'domain' : 'same';
}

/** The constant that `one` is `other` multiplied by, or null if there is none. */
export function ratioOf(one: Formula, other: Formula, points = ALL_POINTS): number | null {
  let ratio: number | null = null;
  let agreed = 0;
  for (const point of points) {
    const here = valueOf(one, point) / valueOf(other, point);
    if (!Number.isFinite(here)) continue;
    if (here === 0 || !isClose(here, (ratio ??= here))) return null;
    agreed++;
  }
  return agreed >= 3 ? ratio : null;
}
