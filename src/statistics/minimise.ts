import { dot } from './softmax';

type Objective = (point: Float64Array) => { value: number; gradient: Float64Array };

/** A past step, and how the gradient changed over it. */
interface Step {
  pointChange: Float64Array;
  gradientChange: Float64Array;
}

const REMEMBERED_STEPS = 12;
const MOST_STEPS = 200;
const SUFFICIENT_DECREASE = 1e-4;
const SHORTEST_STEP = 1e-10;
/** The search ends when a whole step is expected to lower the value by less than this share. */
const TOLERANCE = 1e-6;

const addScaled = (a: Float64Array, factor: number, b: Float64Array): Float64Array =>
  a.map((value, index) => value + factor * b[index]);

/** The gradient times the inverse Hessian, as far as the past steps reveal it. The newest step is first. */
function newtonStep(gradient: Float64Array, [last, ...older]: Step[], curvatures: Float64Array): Float64Array {
  if (!last) return gradient.map((slope, index) => slope / curvatures[index]);
  const { pointChange, gradientChange } = last;
  const along = dot(pointChange, gradient) / dot(pointChange, gradientChange);
  const rest = newtonStep(addScaled(gradient, -along, gradientChange), older, curvatures);
  return addScaled(rest, along - dot(gradientChange, rest) / dot(pointChange, gradientChange), pointChange);
}

/** L-BFGS from the origin. `curvatures` is a rough guess at the second derivative along each axis. */
export function minimise(objective: Objective, curvatures: Float64Array): Float64Array {
  let point: Float64Array = new Float64Array(curvatures.length);
  let current = objective(point);
  let steps: Step[] = [];
  for (let count = 0; count < MOST_STEPS; count++) {
    const direction = newtonStep(current.gradient, steps, curvatures);
    const expectedDecrease = dot(direction, current.gradient);
    if (expectedDecrease <= TOLERANCE * Math.abs(current.value)) break;
    for (let length = 1; ; length /= 2) {
      if (length < SHORTEST_STEP) return point;
      const next = addScaled(point, -length, direction);
      const candidate = objective(next);
      if (candidate.value <= current.value - SUFFICIENT_DECREASE * length * expectedDecrease) {
        const step = {
          pointChange: addScaled(next, -1, point),
          gradientChange: addScaled(candidate.gradient, -1, current.gradient),
        };
        if (dot(step.pointChange, step.gradientChange) > 0) steps = [step, ...steps].slice(0, REMEMBERED_STEPS);
        point = next;
        current = candidate;
        break;
      }
    }
  }
  return point;
}
