import Papa from 'papaparse';
import { groupBy } from '../../src/common/group-by';
import { Random } from '../../src/common/random';

export type Prediction = Record<'student' | 'step' | 'skill' | 'correct' | 'predicted' | 'fold' | 'item', string>;

export const predictionsIn = (csv: string) => Papa.parse<Prediction>(csv, { header: true, skipEmptyLines: true }).data;

/** By its definition, with none of the product's code: the share of right and wrong pairs that are in order. */
function aucOf(rows: Prediction[]) {
  const [wrong, right] = ['0', '1'].map((outcome) =>
    rows.filter(({ correct }) => correct === outcome).map(({ predicted }) => Number(predicted)),
  );
  const ordered = right.flatMap((high) => wrong.map((low) => (Math.sign(high - low) + 1) / 2));
  return ordered.reduce((sum, one) => sum + one, 0) / ordered.length;
}

export function meanAucOverFolds(rows: Prediction[]) {
  const aucs = [...groupBy(rows, ({ fold }) => fold).values()].map(aucOf);
  return aucs.reduce((sum, auc) => sum + auc, 0) / aucs.length;
}

/** In `logWithCopies`, the rows of this skill are the copies. */
export const COPIED_SKILL = 'Reading';

/** Forty students with twelve responses each. Every third response is written again for a second skill. */
export function logWithCopies() {
  const random = new Random('copies');
  const rows = [['student', 'skill', 'item', 'correct']];
  for (let student = 0; student < 40; student++) {
    for (let step = 0; step < 12; step++) {
      const correct = String(Number(random.normal() + (step % 2) + student / 40 > 0.8));
      const skills = [step % 2 ? 'Adding' : 'Ratio', ...(step % 3 === 0 ? [COPIED_SKILL] : [])];
      for (const skill of skills) rows.push([`s${student}`, skill, `=Q${step}, part a`, correct]);
    }
  }
  return Papa.unparse(rows);
}
