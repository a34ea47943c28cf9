/** Beyond this many standard deviations the continued fraction is the more exact. */
const FAR = 3;
const TERMS = 100;

/** The chance that a standard normal value is further from zero than `z`. */
export function twoSidedTail(z: number): number {
  const distance = Math.abs(z);
  const density = Math.exp(-(distance ** 2) / 2) / Math.sqrt(2 * Math.PI);
  if (distance > FAR) {
    let fraction = distance;
    for (let term = TERMS; term > 0; term--) fraction = distance + term / fraction;
    return (2 * density) / fraction;
  }
  let series = 0;
  for (let odd = 1, term = distance; odd < TERMS; odd += 2, term *= distance ** 2 / odd) series += term;
  return 1 - 2 * density * series;
}

/** The reverse of `twoSidedTail`, by bisection. */
export function criticalValue(tail: number): number {
  let low = 0;
  let high = 40;
  while (high - low > 1e-12) {
    const middle = (low + high) / 2;
    if (twoSidedTail(middle) > tail) low = middle;
    else high = middle;
  }
  return low;
}

/** The same for Student's t, by Wallace's approximation. It is within a few percent from nine degrees of freedom. */
export function twoSidedTailOfT(t: number, degreesOfFreedom: number): number {
  return twoSidedTail(Math.sqrt((degreesOfFreedom - 0.5) * Math.log1p(t ** 2 / degreesOfFreedom)));
}
