// What a gradebook's preview says where the file cannot hold what a policy gave.
import { countOf } from '../../common/wording';
import type { GradebookPreview, MarkBook } from './types';

type Filled = Pick<GradebookPreview, 'system' | 'rows' | 'theirMaximum'>;

export function policyNotes(
  { policies = [] }: MarkBook,
  { system, rows, theirMaximum }: Filled,
  isTotal: boolean,
): string[] {
  const notes: string[] = [];
  const capped = rows.filter(({ cappedFrom }) => cappedFrom !== undefined).length;
  if (capped > 0) {
    notes.push(
      `Moodle skips points above the maximum, so ${theirMaximum} is sent for ${countOf(capped, 'student')} with more than that.`,
    );
  }
  const excused = rows.filter(({ outcome }) => outcome === 'excused').length;
  if (system === 'Moodle' && excused > 0) {
    notes.push(
      `A worksheet cannot excuse anyone, so nothing changes for ${countOf(excused, 'excused student')}. Tick Excluded on their grade in Moodle's gradebook.`,
    );
  }
  if (!isTotal && policies.some(({ adjustment, excused }) => adjustment && !excused)) {
    notes.push("Adjustments are to the total, so they are not in one question's points.");
  }
  return notes;
}
