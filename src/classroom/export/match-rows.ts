import type { Attempt } from '../../answers/format';
import { matchStudents } from '../../answers/students/roster';
import { Refusal } from '../../common/refusal';
import type { StudentResult } from './results';
import type { GradebookOptions, GradebookRow } from './types';

export interface RowMatch {
  /** Null if the row is nobody in the class. Undefined until the teacher has said who it is. */
  result: StudentResult | null | undefined;
  doubt: GradebookRow['doubt'];
}

/** Who is in each row: the one student who fits, or else whoever the teacher says. */
export function matchRows(
  rows: Attempt[],
  results: StudentResult[],
  chosen: GradebookOptions['matches'] = {},
): RowMatch[] {
  const students = results.map(({ student }) => student);
  const identities = rows.map(({ identity }) => identity);
  const matches = matchStudents(students, identities).map((match, place): RowMatch => {
    if (match.kind === 'same') return { result: results[match.student], doubt: null };
    const doubt =
      match.kind === 'doubtful'
        ? { reason: match.reason, candidates: match.candidates.map((candidate) => students[candidate].id) }
        : { reason: 'Nobody in the class has this name or identifier.', candidates: [] };
    const { line } = rows[place];
    if (!(line in chosen)) return { result: match.kind === 'new' ? null : undefined, doubt };
    const result = results.find(({ student }) => student.id === chosen[line]) ?? null;
    if (result || chosen[line] === null) return { result, doubt };
    throw new Refusal(`The student chosen for line ${line} is no longer in the class. Choose the file again.`);
  });
  const found = matches.flatMap(({ result }) => result ?? []);
  const twice = found.find((result, place) => found.indexOf(result) !== place);
  if (twice) throw new Refusal(`${twice.name} was chosen for two rows. A student can have only one.`);
  return matches;
}

/** Whether the row is, or can only be, a student of the class who is not among these. */
export function isOutside({ result, doubt }: RowMatch, ids: ReadonlySet<number>): boolean {
  if (result === null) return false;
  return !(result ? [result.student.id] : (doubt?.candidates ?? [])).some((id) => ids.has(id));
}
