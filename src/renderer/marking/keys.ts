// The review's keyboard: each key, its line of help, and its command.
import { flushSync } from 'svelte';
import { MARKS } from '../../grading/types';
import { acceptRest, leaveSample } from './accept-rest';
import { agree, clear, Declined, give, takeAsReference, tick, toggleComment, toggleFlag } from './commands';
import { confirmRow } from './confirm';
import {
  foldAll,
  mergeGroups,
  pullOut,
  stretchSelection,
  toggleAllSelected,
  toggleFold,
  toggleSelected,
} from './list-commands';
import type { OpenQuestion } from './open-question.svelte';
import type { Review } from './review.svelte';
import { isFlagged, needsAnotherLook, type Row } from './rows';

interface Binding {
  /** As `KeyboardEvent.key` names them, with letters in capitals. */
  keys: string[];
  help: string;
  /** `index` is that of the pressed key in `keys`. */
  act(open: OpenQuestion, review: Review, index: number): unknown;
  /** It only moves, so holding it down does no harm. */
  repeats?: boolean;
  /** It does not wait its turn, because what is typed next is text and must find the focus there. */
  atOnce?: boolean;
  /** It is not for the marker of a pack. */
  editsQuestion?: boolean;
}

export const COMMENT_KEYS = [...'456789'];

const PAGE_ROWS = 8;

function enter(open: OpenQuestion, review: Review): unknown {
  if (open.found && !open.target) return open.showAll();
  if (open.target || (!open.blind && open.sheet.unmarked > open.sheet.flaggedUnmarked))
    return open.rulings ? confirmRow(open, review, open.rulings) : agree(open);
  if (open.blind) throw new Declined('Press A to accept the suggestions, or Esc to go on marking.');
  return review.goOn();
}

function escape(open: OpenQuestion): string {
  if (open.blind) return leaveSample(open);
  if (open.selection.row) open.selection.clear();
  else if (open.found) open.showAll();
  return '';
}

function hasMarkToCheck(open: OpenQuestion, { kind, answers }: Row): boolean {
  return kind !== (open.rulings ? 'member' : 'group') && answers.some((one) => open.needsCheck(one));
}

/** A group that is flagged as a whole is one stop. */
function isFlagStop({ kind, answers, fullGroup }: Row): boolean {
  const isWithGroup = (): boolean => fullGroup.every((one) => isFlagged(one) || !one.isListed || one.marking.pulledOut);
  return answers.every(isFlagged) && (kind !== 'member' || !isWithGroup());
}

export function nextConflict(open: OpenQuestion): void {
  open.queue.seek((row) => hasMarkToCheck(open, row));
}

function nextToLookAt(open: OpenQuestion): void {
  if (open.queue.seek((row) => isFlagStop(row) || hasMarkToCheck(open, row))) return open.selection.clear();
  const other = open.rulings ? 'has a mark to check' : 'is marked otherwise than a similar one';
  throw new Declined(`No ${open.found ? 'listed ' : ''}answer is flagged, or ${other}.`);
}

/** A group comes before its members, since one look settles them all. */
export function nextLookAgain(open: OpenQuestion): void {
  const { list } = open;
  open.showAll();
  open.selection.clear();
  if (list.finished) list.goTo(list.rows.length);
  if (!list.seek((row) => row.kind !== 'member' && needsAnotherLook(row))) list.seek(needsAnotherLook);
}

function reuseComment(open: OpenQuestion, _: Review, index: number): string {
  const comment = open.sheet.comments[index];
  if (!comment) throw new Declined('That key has no comment yet. Press C to write one.');
  return toggleComment(open, comment);
}

/** It leaves the blind sample, which has no box, or what she types next would mark its answers. */
function startSearch(open: OpenQuestion, review: Review): void {
  if (open.blind) flushSync(() => (review.status = { words: leaveSample(open), declined: false }));
  review.focusTargets.search?.focus();
}

const focusing = (target: keyof Review['focusTargets']): Pick<Binding, 'act' | 'atOnce'> => ({
  act: (_, review) => review.focusTargets[target]?.focus(),
  atOnce: true,
});

const opening = (name: NonNullable<Review['dialog']>['name']): Pick<Binding, 'act' | 'atOnce'> => ({
  act: (_, review) => (review.dialog = { name }),
  atOnce: true,
});

/** The letters that are not here tick key points. */
export const BINDINGS: Record<string, Binding[]> = {
  Mark: [
    { keys: ['1', '2', '3'], help: 'Correct, partial, incorrect', act: (open, _, index) => give(open, MARKS[index]) },
    { keys: ['Enter'], help: 'Agree with the suggestion or ruling, or move on', act: enter },
    { keys: ['P'], help: 'Give other points', ...focusing('points') },
    { keys: ['C'], help: 'Write a comment', ...focusing('comment') },
    { keys: COMMENT_KEYS, help: 'Reuse a comment', act: reuseComment },
    { keys: ['X'], help: 'Clear the mark', act: clear },
    { keys: ['.'], help: 'Flag for later, or take the flag off', act: toggleFlag },
    { keys: ['U'], help: 'Pull out of the group, or put back', act: pullOut },
    { keys: ['Z'], help: 'Undo', act: (_, review) => review.retrace('undo') },
    { keys: ['Y'], help: 'Redo', act: (_, review) => review.retrace('redo') },
    { keys: ['A'], help: 'Confirm the rulings, or accept the rest after a blind sample', act: acceptRest },
    { keys: ['Escape'], help: 'Leave a box, selection, search or sample', act: escape },
  ],
  Move: [
    { keys: ['ArrowDown', 'J'], help: 'Next answer or group', act: ({ queue }) => queue.step(1), repeats: true },
    { keys: ['ArrowUp', 'K'], help: 'Previous answer or group', act: ({ queue }) => queue.step(-1), repeats: true },
    { keys: ['ArrowRight'], help: 'Into a group', act: ({ queue }) => queue.enter(), repeats: true },
    { keys: ['ArrowLeft'], help: 'Out of a group', act: ({ queue }) => queue.leave(), repeats: true },
    {
      keys: ['PageUp', 'PageDown'],
      help: 'Up or down a page',
      act: ({ queue }, _, index) => queue.jump(index === 0 ? -PAGE_ROWS : PAGE_ROWS),
      repeats: true,
    },
    {
      keys: ['Home', 'End'],
      help: 'First or last',
      act: ({ queue }, _, index) => queue.jump(index === 0 ? -Infinity : Infinity),
    },
    { keys: ['G'], help: 'Go to the next flag, conflict or mark to check', act: nextToLookAt },
    { keys: ['N', ']'], help: 'Next question', act: (_, review) => review.turnBy(1) },
    { keys: ['Shift+N', '['], help: 'Previous question', act: (_, review) => review.turnBy(-1) },
  ],
  'Find and select': [
    { keys: ['Ctrl+F'], help: 'Find text or a student', act: startSearch, atOnce: true },
    { keys: ['Space'], help: 'Select this answer or group, or deselect it', act: (open) => toggleSelected(open) },
    {
      keys: ['Shift+ArrowUp', 'Shift+ArrowDown'],
      help: 'Select a run of rows',
      act: (open, _, index) => stretchSelection(open, () => open.queue.step(index === 0 ? -1 : 1)),
      repeats: true,
    },
    { keys: ['Ctrl+A'], help: 'Select all that are listed', act: toggleAllSelected },
    { keys: ['+', '='], help: 'Merge the selected into one group', act: mergeGroups },
    { keys: ['-'], help: 'Fold or unfold this group', act: (open) => toggleFold(open) },
    {
      keys: ['Shift+ArrowLeft', 'Shift+ArrowRight'],
      help: 'Fold or unfold all groups',
      act: (open, _, index) => foldAll(open, index === 0),
    },
  ],
  Question: [
    { keys: ['R'], help: 'Take this answer as a reference', act: takeAsReference, editsQuestion: true },
    { keys: ['E'], help: 'Edit the question, references and rubric', ...opening('question'), editsQuestion: true },
    { keys: ['S'], help: 'Show or hide names', act: (_, review) => (review.showNames = !review.showNames) },
    { keys: ['/'], help: 'Next section, or all of them', act: (_, review) => review.filterByNext() },
    { keys: ['H'], help: 'History', ...opening('history') },
    { keys: ['?'], help: 'These keys', ...opening('keys') },
  ],
};

const ALL_BINDINGS = Object.values(BINDINGS).flat();

/** Nothing for a shortcut that belongs to the window or the system. */
function keyOf(event: KeyboardEvent): string | undefined {
  const { code, shiftKey } = event;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (event.getModifierState('AltGraph')) return key;
  if (event.altKey) return undefined;
  if (event.ctrlKey || event.metaKey) return { Z: shiftKey ? 'Y' : 'Z', Y: 'Y', F: 'Ctrl+F', A: 'Ctrl+A' }[key];
  // A French keyboard has other signs on its digits' keys.
  if (/^Digit\d$/.test(code) && !shiftKey) return code.slice(-1);
  if (key === ' ') return 'Space';
  return shiftKey && /^(N$|Arrow)/.test(key) ? `Shift+${key}` : key;
}

function isForAControl({ target, key }: KeyboardEvent): boolean {
  if (document.querySelector('dialog[open]')) return true;
  if (!(target instanceof Element)) return false;
  const scrolls = /^(Arrow|Page|Home|End| )/.test(key) && target.matches('[data-scrolls]');
  const presses =
    (key === 'Enter' && target.matches('button, summary')) || (key === ' ' && target.matches('button, summary, input'));
  return scrolls || presses || target.matches('input:not([type=checkbox]), textarea, select, [type=radio]');
}

function tickByKey(open: OpenQuestion, key: string): string | undefined {
  const keyPoint = open.sheet.question.rubric.find((keyPoint) => keyPoint.key.toUpperCase() === key);
  return keyPoint && tick(open, keyPoint);
}

function declineEdit(): never {
  throw new Declined('Only the lead can change the question.');
}

export function handleKey(review: Review, event: KeyboardEvent): void {
  const key = keyOf(event);
  const isSearch = key === 'Ctrl+F' && !review.dialog;
  if (!key || event.defaultPrevented || (!isSearch && isForAControl(event))) return;
  const binding = ALL_BINDINGS.find(({ keys }) => keys.includes(key));
  if (!binding && !/^[A-Z]$/.test(key)) return;
  event.preventDefault();
  // A finger that rests on 1 must not mark answers that nobody has read.
  if (event.repeat && !binding?.repeats) return;
  if (!binding) review.run((open) => tickByKey(open, key));
  else if (binding.editsQuestion && review.isPack) review.run(declineEdit);
  else if (binding.atOnce) binding.act(review.open, review, 0);
  else review.run((open) => binding.act(open, review, binding.keys.indexOf(key)));
}
