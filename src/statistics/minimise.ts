import { dot } from './softmax';

type Objective = (point: Float64Array) => { value: number; slopes: Float64Array };

/** A past step, and how the slopes changed over it. */
interface Step {
  moved: Float64Array;
  turned: Float64Array;
}

const REMEMBERED_STEPS = 12;
const MOST_STEPS = 200;
const SUFFICIENT_FALL = 1e-4;
const SHORTEST_STEP = 1e-10;
/** The search ends when a whole step is expected to lower the value by less than this share. */
const TOLERANCE = 1e-6;

const plus = (a: Float64Array, factor: number, b: Float64Array): Float64Array =>
  a.map((value, index) => value + factor * b[index]);

/** The slopes times the inverse Hessian, as far as the past steps reveal it. The newest step is first. */
function newtonStep(slopes: Float64Array, [last, ...older]: Step[], curvatures: Float64Array): Float64Array {
  if (!last) return slopes.map((slope, index) => slope / curvatures[index]);
  const { moved, turned } = last;
  const along = dot(moved, slopes) / dot(moved, turned);
  const rest = newtonStep(plus(slopes, -along, turned), older, curvatures);
  return plus(rest, along - dot(turned, rest) / dot(moved, turned), moved);
}

/** L-BFGS from the origin. `curvatures` is a rough guess at the second derivative along each axis. */
export function minimise(objective: Objective, curvatures: Float64Array): Float64Array {
  let point: Float64Array = new Float64Array(curvatures.length);
  let here = objective(point);
  let steps: Step[] = [];
  for (let count = 0; count < MOST_STEPS; count++) {
    const uphill = newtonStep(here.slopes, steps, curvatures);
    const expectedFall = dot(uphill, here.slopes);
    if (expectedFall <= TOLERANCE * Math.abs(here.value)) break;
    for (let length = 1; ; length /= 2) {
      if (length < SHORTEST_STEP) return point;
      const next = plus(point, -length, uphill);
      const there = objective(next);
      if (there.value <= here.value - SUFFICIENT_FALL * length * expectedFall) {
        const step = { moved: plus(next, -1, point), turned: plus(there.slopes, -1, here.slopes) };
        if (dot(step.moved, step.turned) > 0) steps = [step, ...steps].slice(0, REMEMBERED_STEPS);
        [point, here] = [next, there];
        break;
      }
    }
  }
  return point;
}
