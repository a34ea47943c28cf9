// BiDKT+'s related subjects: what a student's results on other subjects say about the next one.
import type { FloatArrays } from '../../../engine/arrays';

/** Pairs are measured in a square table, so later subjects are left out. Skills come most practised first. */
const MOST_SUBJECTS = 3000;
/** A covariance starts from zero, which is worth this many students. */
const PRIOR_STUDENTS = 10;
const LEAST_VARIANCE = 0.01;
/** The square of the z score below which a pair counts for nothing. */
const SIGNIFICANT = 4;
/** Training keeps weaker pairs too, since leaving a student out can lift one over the line. */
const KEPT_IN_TRAINING = 1;
/** An earlier subject adds to the first of these features whose number of steps covers it. */
const LAGS = [3, 12, Infinity];

export const RELATION_FEATURES = LAGS.length + 1;

/** A student's first residual on each subject that they met. */
export type FirstResiduals = Map<number, number>;

const squaredZ = (covariance: number, students: number, variances: number): number =>
  (covariance ** 2 * students) / variances;

interface Products {
  /** Each [size * size]. */
  sums: Float32Array;
  counts: Uint32Array;
}

function sumProducts(students: FirstResiduals[], size: number): Products {
  const sums = new Float32Array(size * size);
  const counts = new Uint32Array(size * size);
  for (const student of students) {
    const subjectsSeen = Int32Array.from(student.keys()).filter((subject) => subject < size);
    const residuals = Float32Array.from(subjectsSeen, (subject) => student.get(subject) as number);
    for (let one = 0; one < subjectsSeen.length; one++) {
      for (let other = 0; other < subjectsSeen.length; other++) {
        sums[subjectsSeen[one] * size + subjectsSeen[other]] += residuals[one] * residuals[other];
        counts[subjectsSeen[one] * size + subjectsSeen[other]]++;
      }
    }
  }
  return { sums, counts };
}

/** A saved model's stored table, and the students in it who are being measured again. */
export interface EarlierRelations {
  table: FloatArrays;
  repeated: FirstResiduals[];
}

function addEarlier({ sums, counts }: Products, size: number, { table, repeated }: EarlierRelations): void {
  const again = sumProducts(repeated, size);
  const add = (at: number, sum: number, students: number): void => {
    if (students <= again.counts[at]) return;
    sums[at] += sum - again.sums[at];
    counts[at] += students - again.counts[at];
  };
  const pairs = table.pairs.data;
  table.variances.data.forEach((variance, one) => {
    // The table does not count a subject's own students, but it had at least those of any of its pairs.
    let students = 0;
    for (let at = 3 * table.starts.data[one]; at < 3 * table.starts.data[one + 1]; at += 3) {
      add(one * size + pairs[at], pairs[at + 1], pairs[at + 2]);
      students = Math.max(students, pairs[at + 2]);
    }
    add(one * (size + 1), (variance - LEAST_VARIANCE) * (students + PRIOR_STUDENTS), students);
  });
}

/** The pairs of subjects on which students do unexpectedly well or badly together. */
export function measureRelations(
  students: FirstResiduals[],
  subjects: number,
  earlier?: EarlierRelations,
): Record<'training' | 'stored', FloatArrays> {
  const size = Math.min(subjects, MOST_SUBJECTS);
  const { sums, counts } = sumProducts(students, size);
  if (earlier) addEarlier({ sums, counts }, size, earlier);
  const covarianceAt = (at: number): number => sums[at] / (counts[at] + PRIOR_STUDENTS);
  const variances = new Float32Array(size).map((_, subject) => covarianceAt(subject * (size + 1)) + LEAST_VARIANCE);

  function pairsFrom(least: number): FloatArrays {
    const starts = [0];
    const pairs: number[] = [];
    for (let one = 0; one < size; one++) {
      for (let other = 0, at = one * size; other < size; other++, at++) {
        if (other !== one && squaredZ(covarianceAt(at), counts[at], variances[one] * variances[other]) > least)
          pairs.push(other, sums[at], counts[at]);
      }
      starts.push(pairs.length);
    }
    return {
      variances: { shape: [size], data: variances },
      starts: { shape: [size + 1], data: Float32Array.from(starts, (start) => start / 3) },
      pairs: { shape: [pairs.length / 3, 3], data: Float32Array.from(pairs) },
    };
  }
  return { training: pairsFrom(KEPT_IN_TRAINING), stored: pairsFrom(SIGNIFICANT) };
}

/** Follows a history, and sums what its residuals on related subjects say about the next one. */
export class Relations {
  private readonly residuals: Float32Array;
  /** When each subject was first met, counted from 1, or 0. */
  private readonly firstStep: Int32Array;
  /** A training student's own part in the table, which is taken out again. NaN where they have none. */
  private readonly own: Float32Array;

  constructor(private readonly table: FloatArrays) {
    const [size] = table.variances.shape;
    this.residuals = new Float32Array(size);
    this.firstStep = new Int32Array(size);
    this.own = new Float32Array(size);
  }

  begin(own?: FirstResiduals): void {
    this.firstStep.fill(0);
    this.own.fill(NaN);
    own?.forEach((residual, subject) => (this.own[subject] = residual));
  }

  observe(subject: number, residual: number, step: number): void {
    if (this.firstStep[subject] !== 0) return;
    this.firstStep[subject] = step;
    this.residuals[subject] = residual;
  }

  /** The last feature says how much of the subject's variance the recent related ones explain. */
  describe(subject: number, step: number, into: Float32Array, first: number): void {
    const variances = this.table.variances.data;
    const starts = this.table.starts.data;
    const pairs = this.table.pairs.data;
    if (subject >= variances.length) return;
    let explained = 0;
    for (let at = 3 * starts[subject]; at < 3 * starts[subject + 1]; at += 3) {
      const other = pairs[at];
      if (this.firstStep[other] === 0) continue;
      const ownProduct = this.own[subject] * this.own[other];
      const isOwn = !Number.isNaN(ownProduct);
      const students = pairs[at + 2] - Number(isOwn);
      const covariance = (pairs[at + 1] - (isOwn ? ownProduct : 0)) / (students + PRIOR_STUDENTS);
      const varianceProduct = variances[subject] * variances[other];
      const squared = squaredZ(covariance, students, varianceProduct);
      if (squared <= SIGNIFICANT) continue;
      const shrunk = covariance * (1 - SIGNIFICANT / squared);
      const band = LAGS.findIndex((lag) => step - this.firstStep[other] < lag);
      const isFar = band === LAGS.length - 1;
      // Far pairs are many and mostly chance.
      into[first + band] += ((isFar ? 0.1 : 0.4) * shrunk * this.residuals[other]) / varianceProduct;
      if (!isFar) explained += shrunk ** 2 / varianceProduct;
    }
    into[first + LAGS.length] = Math.log1p(explained);
  }
}
