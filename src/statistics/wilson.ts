/** Wilson's interval for a proportion seen in `size` trials, reaching `z` standard errors each way. */
export function wilsonInterval(proportion: number, size: number, z: number): { low: number; high: number } {
  const correction = z ** 2 / size;
  const centre = (proportion + correction / 2) / (1 + correction);
  const margin = Math.sqrt(correction * proportion * (1 - proportion) + correction ** 2 / 4) / (1 + correction);
  return { low: proportion === 0 ? 0 : centre - margin, high: proportion === 1 ? 1 : centre + margin };
}
