/** Wilson's interval for a share seen in `size` trials, reaching `z` standard errors each way. */
export function wilsonInterval(share: number, size: number, z: number): { low: number; high: number } {
  const spread = z ** 2 / size;
  const centre = (share + spread / 2) / (1 + spread);
  const margin = Math.sqrt(spread * share * (1 - share) + spread ** 2 / 4) / (1 + spread);
  return { low: share === 0 ? 0 : centre - margin, high: share === 1 ? 1 : centre + margin };
}
