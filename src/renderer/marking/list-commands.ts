// The keys and buttons that select, fold and regroup. None changes a mark.
import { countOf } from '../../common/wording';
import { api } from '../connection';
import { currentRow, Declined } from './commands';
import { type Place, placesInNewGroup } from './merged-groups';
import type { OpenQuestion } from './open-question.svelte';
import type { Row } from './rows';
import type { Answer } from './sheet.svelte';
import { describeAction, NOTHING_TO_MARK } from './wording';

function checkCanSelect({ blind, queue }: OpenQuestion): void {
  if (blind) throw new Declined('The answers of the blind sample are marked one by one.');
  if (queue.rows.length === 0) throw new Declined('No answer is listed.');
}

export function toggleSelected(open: OpenQuestion, row = open.queue.current): void {
  checkCanSelect(open);
  if (!row) throw new Declined('No answer is chosen. Press ↑ to go back to one.');
  const reason = NOTHING_TO_MARK[row.answers[0].status];
  if (reason) throw new Declined(reason);
  open.selection.toggle([row]);
}

/** Whoever selects all that say "newton" does not mean the answer of a student called Newton, far down the list. */
export function toggleAllSelected(open: OpenQuestion): string {
  checkCanSelect(open);
  const { found, queue, selection } = open;
  const byAnswer = queue.rows.filter(({ answers }) => found?.matches.get(answers[0]) !== 'student');
  const meant = byAnswer.length > 0 ? byAnswer : queue.rows;
  if (selection.holds(meant) === true) selection.clear();
  else selection.toggle(meant);
  const leftOut = queue.rows.slice(meant.length).filter((row) => !selection.holds([row])).length;
  if (!selection.row || leftOut === 0) return '';
  return `Not selected: ${countOf(leftOut, 'answer')} found only by the student’s name or identifier.`;
}

export function stretchSelection(open: OpenQuestion, move: () => void): void {
  checkCanSelect(open);
  open.selection.stretch(open.queue, move);
}

export function toggleFold({ queue }: OpenQuestion, row = queue.current): void {
  if (!row || row.kind === 'single') throw new Declined('This answer is not in a group.');
  if (queue.current?.kind === 'member' && queue.current.fullGroup === row.fullGroup) {
    queue.leave();
    if (queue.folds.has(row)) return;
  }
  queue.folds.toggle(row);
}

export function foldAll({ queue }: OpenQuestion, folded: boolean): void {
  if (folded && queue.current?.kind === 'member') queue.leave();
  queue.folds.setAll(folded);
}

export const isInGroup = ({ kind, isPart }: Row): boolean =>
  kind === 'member' || (kind === 'single' && isPart === true);

export function pullOut(open: OpenQuestion): string {
  const row = currentRow(open);
  const { answers } = row;
  if (open.rulings)
    throw new Declined('Press → to choose one student’s answer. A mark that you give it is theirs alone.');
  if (row.kind === 'selection') throw new Declined('U pulls out one answer. Press Esc to drop the selection.');
  if (row.kind === 'group') throw new Declined('Press → to choose an answer in the group, then U to pull it out.');
  const pulledOut = isInGroup(row);
  if (pulledOut === answers[0].marking.pulledOut) throw new Declined('This answer is not in a group.');
  const kind = pulledOut ? 'pull-out' : 'put-back';
  open.sheet.change({
    kind,
    answers,
    predict: () => ({ pulledOut }),
    save: (tab) => api.marks.pullOut({ tab, answerIds: [answers[0].id], pulledOut }),
  });
  return `${describeAction(kind, 1)}.`;
}

function savePlaces(open: OpenQuestion, kind: 'merge-groups' | 'unmerge-groups', places: Map<Answer, Place>): string {
  open.sheet.change({
    kind,
    answers: [...places.keys()],
    predict: (answer) => places.get(answer) as Place,
    save: (tab) =>
      api.marks.mergeGroups({ tab, places: [...places].map(([{ id }, place]) => ({ answerId: id, ...place })) }),
  });
  return `${describeAction(kind, places.size)}. No mark has changed.`;
}

/** A group whose listed members are all selected comes whole, with those that a search or a section leaves out. */
function answersToMerge({ queue, selection }: OpenQuestion, selected: Answer[]): Answer[] {
  const whole = queue.rows.filter(
    (row) =>
      (row.kind === 'group' || (row.kind === 'single' && !row.isPart && !row.answers[0].marking.pulledOut)) &&
      selection.holds([row]) === true,
  );
  const members = whole.flatMap(({ fullGroup }) => fullGroup.filter(({ marking }) => !marking.pulledOut));
  return [...new Set([...selected, ...members])];
}

export function mergeGroups(open: OpenQuestion): string {
  if (open.rulings)
    throw new Declined(
      'Each distinct answer has its own ruling, so they are not merged. Select them, and mark them at once.',
    );
  const { kind, answers: selected } = currentRow(open);
  if (kind !== 'selection' || selected.length < 2)
    throw new Declined('Select the groups and answers to merge, with Space or their boxes.');
  const unwritten = selected.filter(({ status }) => status !== 'answered').length;
  if (unwritten > 0)
    throw new Declined(`Only written answers can be merged, and the selection has ${countOf(unwritten, 'other')}.`);
  const group = open.list.rows.find((row) => row.kind === 'group' && row.answers.includes(selected[0]));
  if (selected.every((answer) => group?.answers.includes(answer)))
    throw new Declined('These are in one group already.');
  const places = placesInNewGroup(open.sheet, open.advice.value?.groups ?? [], answersToMerge(open, selected));
  const words = savePlaces(open, 'merge-groups', places);
  open.selection.clear();
  open.queue.show(selected);
  return words;
}

export const isMerged = ({ kind, isDistinct, fullGroup }: Row): boolean =>
  kind === 'group' && !isDistinct && fullGroup.some(({ marking }) => marking.merged);

/** Gives the group's answers back to the grader's groups. */
export function unmergeGroup(open: OpenQuestion): string {
  const row = currentRow(open);
  if (!isMerged(row)) throw new Declined('This is not a merged group.');
  const placed = row.fullGroup.filter(({ marking }) => marking.merged);
  const places = placed.map((answer) => [answer, { merged: null, pulledOut: answer.marking.pulledOut }] as const);
  return savePlaces(open, 'unmerge-groups', new Map(places));
}
