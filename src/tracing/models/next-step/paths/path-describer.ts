import type { Tokens } from '../../../vocabulary';
import type { Asked, Describer } from '../step-batch';
import type { Window } from '../windows';
import { Path, PATH_KINDS, scramble } from './path';
import { COLUMN, FEWEST_STUDENTS, PathTable } from './path-table';

export const PATH_FEATURES = 3 * PATH_KINDS + 1;

/** The precision of the priors on a path's and a step's effect, and the students that the prior on first responses is worth. */
const PRIOR = { path: 12, step: 24, firstResponses: 12 };
/** The variance of the noise that training adds to a sum, against that which chance gives it. */
const NOISE = 0.5;
const RESPONSE_VARIANCE = 0.2;

type Sums = Record<'students' | 'residuals' | 'variance' | 'first', number>;
const NOBODY: Sums = { students: 0, residuals: 0, variance: 0, first: 0 };

/** In training, a student's own rows are taken out of the table. `salt` seeds the epoch's noise. */
export interface PathTraining {
  ownRows: Float32Array[];
  salt: number;
}

function sumsIn(table: PathTable | undefined, key: number): Sums {
  const at = table?.places.get(key);
  if (!table || at === undefined) return NOBODY;
  const { rows } = table;
  return {
    students: rows[at + COLUMN.students],
    residuals: rows[at + COLUMN.residuals],
    variance: rows[at + COLUMN.variance],
    first: rows[at + COLUMN.first],
  };
}

/** Describes how the other students did who came to the skill as this one has. */
export class PathDescriber implements Omit<Describer, 'tokenOf'> {
  private path = new Path();
  private own?: PathTable;
  private salt = 0;
  /** A student stays on a skill for several responses, so the features of the last keys are kept. */
  private latest = { keys: [] as number[], features: [] as number[] };

  constructor(
    private readonly table: PathTable,
    private readonly training?: PathTraining,
  ) {}

  begin({ owner = 0 }: Window): void {
    const ownRows = this.training?.ownRows[owner];
    this.path = new Path();
    this.own = ownRows && new PathTable(ownRows);
    this.salt = scramble(owner + (this.training?.salt ?? 0));
  }

  observe({ skill }: Tokens, row: number): void {
    this.path.add(skill[row]);
  }

  describe({ skill }: Asked, into: Float32Array, at: number): void {
    const keys = this.path.keysTo(skill);
    if (keys !== this.latest.keys) this.latest = { keys, features: keys.flatMap((key) => this.featuresOf(key)) };
    into.set(this.latest.features, at);
    const { residuals, variance } = this.othersAt(this.path.stepKey(skill));
    into[at + PATH_FEATURES - 1] = (3 * residuals) / (variance + PRIOR.step);
  }

  private featuresOf(key: number): number[] {
    const { students, residuals, variance, first } = this.othersAt(key);
    return [
      (3 * residuals) / (variance + PRIOR.path),
      (6 * first) / (students + PRIOR.firstResponses),
      0.25 * Math.log1p(students),
    ];
  }

  private othersAt(key: number): Sums {
    const all = sumsIn(this.table, key);
    if (!this.training) return all;
    const own = sumsIn(this.own, key);
    const students = all.students - own.students;
    if (students < FEWEST_STUDENTS) return NOBODY;
    const variance = Math.max(0, all.variance - own.variance);
    // A network that has learnt a path's sum could tell from what is left of it how the student did. Noise hides that.
    const draw = scramble((key | 0) + this.salt);
    const noise = (bits: number, byChance: number): number => (bits / 2 ** 31) * Math.sqrt(3 * NOISE * byChance);
    return {
      students,
      variance,
      residuals: all.residuals - own.residuals + noise(draw, variance),
      first: all.first - own.first + noise(scramble(draw), RESPONSE_VARIANCE * students),
    };
  }
}
