// Students who met the same skills in the same order are mostly classmates, so how the others did on a skill says
// something of how it was taught and set. A key names a skill and one way of coming to it.

/** A key is a skill and a digest, each of which a float32 holds exactly. */
export const DIGESTS = 2 ** 24;
export const PATH_KINDS = 6;
/** Later responses on a skill count as this one. */
const LAST_STEP = 20;

/** Spreads whole numbers evenly over the 32-bit ones. */
export function scramble(value: number): number {
  const mixed = Math.imul(value ^ (value >>> 16), 0x45d9f3b);
  return Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) ^ (mixed >>> 13);
}

/** The same in any order. */
const digestOf = (skills: number[]): number => skills.reduce((sum, skill) => (sum + scramble(skill + 1)) | 0, 0);
const keyOf = (skill: number, kind: number, digest: number): number =>
  skill * DIGESTS + (scramble(digest + scramble(-1 - kind)) >>> 8);

/** The order in which one student first met the skills. */
export class Path {
  private readonly order: number[] = [];
  private digest = 0;
  private readonly met = new Map<number, { keys: number[]; responses: number }>();

  /** The ways in which the student came to the skill: after the last few, after the first few, and after all of them. */
  keysTo(skill: number): number[] {
    const { order } = this;
    return (
      this.met.get(skill)?.keys ??
      [order.slice(-1), order.slice(-2), order.slice(-3), order.slice(0, 1), order.slice(0, 2)]
        .map(digestOf)
        .concat(this.digest)
        .map((digest, kind) => keyOf(skill, kind, digest))
    );
  }

  /** Where a skill's questions come in a set order, the number of the response stands for its item. */
  stepKey(skill: number): number {
    return keyOf(skill, PATH_KINDS, Math.min(LAST_STEP, this.met.get(skill)?.responses ?? 0));
  }

  add(skill: number): void {
    const known = this.met.get(skill);
    if (known) return void known.responses++;
    this.met.set(skill, { keys: this.keysTo(skill), responses: 1 });
    this.order.push(skill);
    this.digest = (this.digest + digestOf([skill])) | 0;
  }
}
