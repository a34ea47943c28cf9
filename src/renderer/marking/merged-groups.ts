// The grader's groups, as the teacher has merged them.
import type { Marking } from '../../api/types';
import { groupBy } from '../../common/group-by';
import type { Answer, Sheet } from './sheet.svelte';

export type Place = Pick<Marking, 'merged' | 'pulledOut'>;

/** Of every section. An answer that the grader has not read is a group by itself. */
function graderGroups(sheet: Sheet, groups: readonly number[][]): Answer[][] {
  const grouped = new Set(groups.flat());
  const unread = sheet.everyAnswer.filter(({ id, status }) => status === 'answered' && !grouped.has(id));
  return [...groups.map((ids) => sheet.find(ids)), ...unread.map((answer) => [answer])];
}

/** Every written answer is in one. An answer that she has not placed, such as late work, follows those that are like it. */
export function fullGroupsOf(sheet: Sheet, groups: readonly number[][] = []): Answer[][] {
  if (!sheet.everyAnswer.some(({ marking }) => marking.merged)) return graderGroups(sheet, groups);
  const groupOf = new Map<Answer, string | Answer[]>();
  for (const group of graderGroups(sheet, groups)) {
    const placed = group.flatMap(({ marking: { merged } }) => (merged && !merged.alone ? merged.groupId : []));
    const followed = placed.length > 0 && placed.every((id) => id === placed[0]) ? placed[0] : group;
    for (const answer of group) groupOf.set(answer, answer.marking.merged?.groupId ?? followed);
  }
  return [...groupBy([...groupOf.keys()], (answer) => groupOf.get(answer)).values()];
}

/** The places that make these answers one group. */
export function placesInNewGroup(sheet: Sheet, groups: readonly number[][], answers: Answer[]): Map<Answer, Place> {
  const groupId = crypto.randomUUID();
  const moving = new Set(answers);
  const staysBehind = (answer: Answer): boolean =>
    !moving.has(answer) && !answer.marking.pulledOut && !answer.marking.merged?.alone;
  const alone = new Set(graderGroups(sheet, groups).flatMap((group) => (group.some(staysBehind) ? group : [])));
  return new Map(
    answers.map((answer) => [answer, { merged: { groupId, alone: alone.has(answer) }, pulledOut: false }]),
  );
}
