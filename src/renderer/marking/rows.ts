import type { Advice, MarkOrigin } from '../../api/types';
import { groupBy } from '../../common/group-by';
import { whole } from '../shared/format';
import { STATUS_WORDS, textOrStatus } from '../shared/status-words';
import { fullGroupsOf } from './merged-groups';
import { type Answer, isUnmarked, type Sheet } from './sheet.svelte';

/** A row of the list. A group has one of its own, and then one for each member. The selection acts as a row too. */
export interface Row {
  key: string;
  kind: 'single' | 'group' | 'member' | 'selection';
  /** Those that a key on this row marks. */
  answers: Answer[];
  /** The answers that the grader or the teacher grouped, including any that have been pulled out or are in another section. */
  fullGroup: Answer[];
  /** The group is a closed question's distinct answer, which nothing can be pulled out of. */
  isDistinct?: boolean;
  /** A search or a filter leaves out others of its group. */
  isPart?: boolean;
  /** A search found it by its student. */
  showsName?: boolean;
  /** Names the part of the list that starts here. */
  heading?: string;
}

const GIVEN_ALONE: (MarkOrigin | undefined)[] = ['single', 'sample', 'paper'];

export const isMarkedAlone = ({ marking }: Answer): boolean => GIVEN_ALONE.includes(marking.given?.origin);

export const isFlagged = ({ marking }: Answer): boolean => marking.flagged;

/** Accepting or confirming the rest passes over it. */
export const isKeptForTeacher = (answer: Answer): boolean => isFlagged(answer) || answer.inConflict;

/** A key on a group passes over the members that were marked alone, and over flagged ones unless all are flagged. */
export function targetsOf({ kind, answers }: Row): Answer[] {
  if (kind !== 'group') return answers;
  const reachesFlagged = answers.every(isFlagged);
  return answers.filter((answer) => !isMarkedAlone(answer) && (reachesFlagged || !isFlagged(answer)));
}

export const hasUnmarked = (row: Row): boolean => targetsOf(row).some(isUnmarked);

/** A key on this row would reach an answer that waits for the teacher, and that she has not flagged for later. */
export const isToDo = (row: Row): boolean => targetsOf(row).some((answer) => isUnmarked(answer) && !isFlagged(answer));

export const needsAnotherLook = (row: Row): boolean => targetsOf(row).some(({ marking }) => marking.score.lookAgain);

/** Each different text with how many wrote it, in the order met. */
export const wordingsOf = (answers: readonly Answer[]): [text: string, count: number][] =>
  [...groupBy(answers, textOrStatus)].map(([text, copies]) => [text, copies.length]);

/** Repeats go last, so that a hundred copies cannot push the one odd answer out of sight. */
function repeatsLast(answers: Answer[]): Answer[] {
  const firsts = [...groupBy(answers, ({ text }) => text).values()].map(([first]) => first);
  return [...new Set([...firsts, ...answers])];
}

/** A pulled-out answer comes just before its group, so that marking it leads back there. */
export function rowsOf(fullGroup: Answer[], { isDistinct = false } = {}): Row[] {
  const rowOf = (kind: Row['kind']) => (answer: Answer) => ({
    key: `${answer.id}`,
    kind,
    answers: [answer],
    fullGroup,
    isDistinct,
  });
  const listed = fullGroup.filter(({ isListed }) => isListed);
  const members = listed.filter(({ marking }) => isDistinct || !marking.pulledOut);
  const pulledOut = listed.filter(({ marking }) => !isDistinct && marking.pulledOut);
  if (members.length < 2) return [...pulledOut, ...members].map(rowOf('single'));
  return [
    ...pulledOut.map(rowOf('single')),
    { key: `group-${fullGroup[0].id}`, kind: 'group', answers: members, fullGroup, isDistinct },
    ...repeatsLast(members).map(rowOf('member')),
  ];
}

/**
 * The written answers that `placed` lacks: finished groups, and the others with the most worth a look first.
 * Keys wait while this runs after each mark, so it follows the advised order instead of sorting.
 */
export function unplacedRows(placed: readonly Row[], sheet: Sheet, advice?: Advice): Record<'done' | 'toDo', Row[]> {
  const fullGroups = unplacedGroups(placed, sheet, advice?.groups ?? []);
  const rows: Record<'done' | 'toDo', Row[]> = { done: [], toDo: [] };
  for (const id of [...(advice?.order ?? []), ...fullGroups.keys()]) {
    const fullGroup = fullGroups.get(id);
    if (!fullGroup) continue;
    for (const member of fullGroup) fullGroups.delete(member.id);
    const part = fullGroup.some((answer) => answer.isListed && isUnmarked(answer)) ? rows.toDo : rows.done;
    for (const row of rowsOf(fullGroup)) part.push(row);
  }
  return rows;
}

/** The full group of each written answer that `placed` lacks, by the answer's id. */
function unplacedGroups(placed: readonly Row[], sheet: Sheet, groups: number[][]): Map<number, Answer[]> {
  const taken = new Set(placed.filter(({ kind }) => kind !== 'group').map(({ answers }) => answers[0]));
  const fullGroups = new Map<number, Answer[]>();
  for (const group of fullGroupsOf(sheet, groups)) {
    const fullGroup = group.filter((answer) => !taken.has(answer));
    for (const { id } of fullGroup) fullGroups.set(id, fullGroup);
  }
  return fullGroups;
}

/** The answers that have no text, under a heading for each status. */
export function unwrittenRows({ answers }: Sheet): Row[] {
  return Object.entries(STATUS_WORDS).flatMap(([status, { heading }]) => {
    const rows = answers.filter((answer) => answer.status === status).flatMap((answer) => rowsOf([answer]));
    return rows.map((row, index) => (index === 0 ? { ...row, heading: `${whole(rows.length)} ${heading}` } : row));
  });
}
