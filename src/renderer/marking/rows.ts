import type { Advice } from '../../api/types';
import { whole } from '../shared/format';
import { type Answer, isUnmarked, type Sheet } from './sheet.svelte';
import { STATUS_WORDS } from './status-words';

/** A line of the list. A group has one of its own, and then one for each member. */
export interface Row {
  key: string;
  kind: 'single' | 'group' | 'member';
  /** Those that a key on this row marks. */
  answers: Answer[];
  /** The answers that the grader put together, with any that have been pulled out. */
  family: Answer[];
  /** Names the part of the list that starts here. */
  heading?: string;
}

/** A key on a group passes over the members that were marked alone. */
export function targetsOf({ kind, answers }: Row): Answer[] {
  if (kind !== 'group') return answers;
  return answers.filter(({ marking: { given } }) => given?.origin !== 'single' && given?.origin !== 'sample');
}

/** A key on this row would reach an answer that waits for the teacher. */
export const isToDo = (row: Row): boolean => targetsOf(row).some(isUnmarked);

export const needsLook = (row: Row): boolean => targetsOf(row).some(({ marking }) => marking.score.lookAgain);

/** Each different text with how many wrote it, in the order met. */
export function wordingsOf(answers: readonly Answer[]): [text: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { text } of answers) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts];
}

/** Repeats go last, so that a hundred copies cannot push the one odd answer out of sight. */
function repeatsLast(answers: Answer[]): Answer[] {
  const seen = new Set<string>();
  const repeats = new Set(answers.filter(({ text }) => seen.has(text) || !seen.add(text)));
  return [...answers.filter((answer) => !repeats.has(answer)), ...repeats];
}

/** A pulled-out answer comes just before its group, so that marking it leads back there. */
export function rowsOf(family: Answer[]): Row[] {
  if (family.length === 1) return [{ key: `${family[0].id}`, kind: 'single', answers: family, family }];
  const rowOf = (kind: Row['kind']) => (answer: Answer) => ({ key: `${answer.id}`, kind, answers: [answer], family });
  const members = family.filter(({ marking }) => !marking.pulledOut);
  if (members.length < 2)
    return family.toSorted((a, b) => +b.marking.pulledOut - +a.marking.pulledOut).map(rowOf('single'));
  return [
    ...family.filter(({ marking }) => marking.pulledOut).map(rowOf('single')),
    { key: `group-${family[0].id}`, kind: 'group', answers: members, family },
    ...repeatsLast(members).map(rowOf('member')),
  ];
}

/**
 * The written answers that `placed` lacks: finished groups, and the others with the most worth a look first.
 * Keys wait while this runs after each mark, so it follows the advised order instead of sorting.
 */
export function rowsBesides(placed: readonly Row[], sheet: Sheet, advice?: Advice): Record<'done' | 'toDo', Row[]> {
  const families = familiesBesides(placed, sheet, advice?.groups ?? []);
  const rows: Record<'done' | 'toDo', Row[]> = { done: [], toDo: [] };
  for (const id of [...(advice?.order ?? []), ...families.keys()]) {
    const family = families.get(id);
    if (!family) continue;
    for (const member of family) families.delete(member.id);
    const part = family.some(isUnmarked) ? rows.toDo : rows.done;
    for (const row of rowsOf(family)) part.push(row);
  }
  return rows;
}

/** The family of each written answer that `placed` lacks, by the answer's id. */
function familiesBesides(placed: readonly Row[], sheet: Sheet, groups: number[][]): Map<number, Answer[]> {
  const taken = new Set(placed.filter(({ kind }) => kind !== 'group').map(({ answers }) => answers[0]));
  const families = new Map<number, Answer[]>();
  for (const ids of groups) {
    const family = sheet.find(ids).filter((answer) => !taken.has(answer));
    for (const { id } of family) families.set(id, family);
  }
  for (const answer of sheet.written) {
    if (!families.has(answer.id) && !taken.has(answer)) families.set(answer.id, [answer]);
  }
  return families;
}

export function rowsApart({ answers }: Sheet): Row[] {
  return Object.entries(STATUS_WORDS).flatMap(([status, { heading }]) => {
    const rows = answers.filter((answer) => answer.status === status).flatMap((answer) => rowsOf([answer]));
    return rows.map((row, place) => (place === 0 ? { ...row, heading: `${whole(rows.length)} ${heading}` } : row));
  });
}
