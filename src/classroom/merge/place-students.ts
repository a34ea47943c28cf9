import { Refusal } from '../../common/refusal';
import { displayNames, matchStudents, mergeIdentities } from '../roster';
import type { Identity, Student } from '../types';
import type { MergeChoices, PlannedStudent } from './types';

/** A student whose match is in doubt counts as new until the teacher decides. */
export function placeStudents(
  known: readonly Student[],
  incoming: readonly Identity[],
  chosen: MergeChoices['students'] = {},
): PlannedStudent[] {
  const byId = new Map(known.map((student) => [student.id, student]));
  const taken = new Set<number>();
  return matchStudents(known, incoming).map((match, position) => {
    const id = chosen[position] ?? (match.kind === 'same' ? known[match.student].id : 'new');
    const doubt =
      match.kind === 'doubtful'
        ? { reason: match.reason, candidates: match.candidates.map((at) => known[at].id), decided: position in chosen }
        : null;
    if (id === 'new') return { id: null, identity: incoming[position], doubt };
    const student = byId.get(id);
    if (!student) throw new Refusal('That student is no longer in the class.');
    if (taken.has(id)) throw new Refusal(`Two students in the files cannot both be ${displayNames([student])[0]}.`);
    taken.add(id);
    return { id, identity: mergeIdentities(student, incoming[position]), doubt };
  });
}
