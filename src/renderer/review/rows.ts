import type { Advice } from '../../api/types';
import { whole } from '../shared/format';
import type { Answer, Sheet } from './sheet.svelte';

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

export const isUnmarked = ({ status, marking }: Answer): boolean => status === 'answered' && !marking.given;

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

/** The written answers that `placed` lacks: finished groups, and the others with the most worth a look first. */
export function rowsBesides(placed: readonly Row[], sheet: Sheet, advice?: Advice): Record<'done' | 'toDo', Row[]> {
  const taken = new Set(placed.flatMap(({ kind, answers }) => (kind === 'group' ? [] : answers)));
  const groups = [...(advice?.groups ?? []).map((ids) => sheet.find(ids)), ...sheet.written.map((answer) => [answer])];
  const families = groups
    .map((group) => group.filter((answer) => !taken.has(answer) && taken.add(answer)))
    .filter((family) => family.length > 0);
  const ranks = new Map(advice?.order.map((id, rank) => [id, rank]));
  const rankOf = (family: Answer[]): number =>
    family.reduce((best, { id }) => Math.min(best, ranks.get(id) ?? best), ranks.size);
  return {
    done: families.filter((family) => !family.some(isUnmarked)).flatMap(rowsOf),
    toDo: families
      .filter((family) => family.some(isUnmarked))
      .map((family) => ({ family, rank: rankOf(family) }))
      .sort((a, b) => a.rank - b.rank)
      .flatMap(({ family }) => rowsOf(family)),
  };
}

export function rowsApart({ answers }: Sheet): Row[] {
  const parts = { blank: 'blank: 0 points', absent: 'absent: no points recorded' };
  return Object.entries(parts).flatMap(([part, meaning]) => {
    const rows = answers.filter(({ status }) => status === part).flatMap((answer) => rowsOf([answer]));
    return rows.map((row, place) => (place === 0 ? { ...row, heading: `${whole(rows.length)} ${meaning}` } : row));
  });
}
