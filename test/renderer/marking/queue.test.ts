import { describe, expect, it } from 'vitest';
import type { Advice } from '../../../src/api/types';
import { Queue } from '../../../src/renderer/marking/queue.svelte';
import { type Row, unplacedRows, unwrittenRows } from '../../../src/renderer/marking/rows';
import { callTo } from '../support/connection';
import { watch } from '../support/watch.svelte';
import { openSheet } from './open-sheet';

/** `a` is an answer alone, `[bc]` a group, and `.b` its member. `-` is a blank. */
function nameOf({ kind, answers }: Row) {
  const letters = answers.map(({ text }) => text || '-').join('');
  return { single: letters, group: `[${letters}]`, member: `.${letters}` }[kind];
}

/** In `layout` each letter is an answer, and each word a group: `a bc -`. */
async function openQueue(layout: string) {
  const letters = [...layout.replaceAll(' ', '')];
  const opened = await openSheet({ answers: letters.map((letter) => (letter === '-' ? '' : letter)) });
  const { sheet, listener, give } = opened;
  const answer = (letter: string) => sheet.answers[letters.indexOf(letter)];
  function adviceOf(layout: string) {
    const words = layout.split(' ').filter((word) => word !== '-');
    const groups = words.map((word) => [...word].map((letter) => answer(letter).id));
    return { groups, order: groups.flat() } as Advice;
  }
  const queue = new Queue([...unplacedRows([], sheet, adviceOf(layout)).toDo, ...unwrittenRows(sheet)]);
  listener.regrouped.mockImplementation((answer) => queue.regroup(answer));
  const at = () => queue.current && nameOf(queue.current);

  /** Where the cursor is after each of so many moves. */
  const trail = (count: number, move: () => void) =>
    Array.from({ length: count }, () => {
      move();
      return at();
    });

  return {
    ...opened,
    queue,
    answer,
    at,
    trail,
    list: () => queue.rows.map(nameOf).join(' '),
    advise: (layout: string) => queue.rearrange(sheet, adviceOf(layout)),
    /** One letter is marked alone, and several as a group. */
    mark: (word: string) => give('correct', ...[...word].map(answer)),
    markCurrent() {
      give('correct', ...queue.current!.answers);
      queue.advance();
    },
  };
}

describe('moving', () => {
  it('passes over the members of a group both ways, and stops at the ends', async () => {
    const { queue, trail } = await openQueue('a bcd e fg');
    expect(trail(4, () => queue.step(1))).toEqual(['[bcd]', 'e', '[fg]', '[fg]']);
    expect(trail(4, () => queue.step(-1))).toEqual(['e', '[bcd]', 'a', 'a']);
  });

  it('goes through the members once the group is entered, and back out to the group', async () => {
    const { queue, at, trail } = await openQueue('abc d');
    queue.enter();
    expect(trail(2, () => queue.step(1))).toEqual(['.b', '.c']);
    queue.step(-1);
    expect(at()).toBe('.b');
    queue.step(1);
    queue.leave();
    expect(at()).toBe('[abc]');
  });

  it('stays within the list when paged past an end', async () => {
    const { queue, at } = await openQueue('a b c');
    queue.goTo(8);
    expect(at()).toBe('c');
    queue.goTo(-8);
    expect(at()).toBe('a');
  });

  it('shows one answer as itself and several of a group as the group', async () => {
    const { queue, answer, at } = await openQueue('a bcd');
    queue.show([answer('c')]);
    expect(at()).toBe('.c');
    queue.show([answer('c'), answer('d')]);
    expect(at()).toBe('[bcd]');
    expect(queue.show([])).toBe(false);
    expect(at()).toBe('[bcd]');
  });
});

describe('marking on', () => {
  it('starts at the first answer that waits, and is finished from the start if none does', async () => {
    const { queue, at, mark } = await openQueue('a b -');
    mark('a');
    queue.start(queue.rows);
    expect(at()).toBe('b');
    mark('b');
    queue.start(queue.rows);
    expect(queue.finished).toBe(true);
  });

  it('passes marked answers and blanks, and comes round to those that were skipped', async () => {
    const { queue, trail, mark, markCurrent } = await openQueue('a b c de -');
    mark('c');
    queue.step(1);
    expect(trail(3, markCurrent)).toEqual(['[de]', 'a', undefined]);
  });

  it('is not finished while the current answer is the only one that waits', async () => {
    const { queue, at, mark } = await openQueue('a b');
    mark('b');
    queue.advance();
    expect(at()).toBe('a');
  });

  it.each(['up', 'down', 'enter'])('has no current row once finished, and %s returns to the last one', async (key) => {
    const { queue, at, mark, markCurrent } = await openQueue('a b c');
    mark('a');
    mark('c');
    queue.step(1);
    const current = watch(at);
    markCurrent();
    await callTo('marks.give');
    expect(current).toEqual(['b', undefined]);
    if (key === 'enter') queue.enter();
    else queue.step(key === 'up' ? -1 : 1);
    expect(at()).toBe('b');
  });

  it('comes back to an answer whose mark was not saved', async () => {
    const { queue, at, markCurrent } = await openQueue('a b');
    markCurrent();
    await (await callTo('marks.give')).fail(new Error('The disk is full.'));
    expect(at()).toBe('b');
    markCurrent();
    expect(at()).toBe('a');
    expect(queue.finished).toBe(false);
  });

  it('goes member by member in a group that the teacher entered', async () => {
    const { queue, trail, markCurrent } = await openQueue('abc d');
    queue.enter();
    expect(trail(3, markCurrent)).toEqual(['.b', '.c', 'd']);
  });

  it('goes to the rest of a group that formed around the answer being read', async () => {
    const { queue, answer, at, markCurrent } = await openQueue('abc d');
    queue.stayOn(answer('b'));
    expect(at()).toBe('.b');
    markCurrent();
    expect(at()).toBe('[abc]');
    queue.advance();
    expect(at()).toBe('.a');
    markCurrent();
    expect(at()).toBe('.c');
  });
});

describe('new advice', () => {
  it('reorders only beyond the next two rows, and leaves blanks last', async () => {
    const { queue, at, list, advise } = await openQueue('a b c d e f g -');
    queue.step(1);
    advise('g f e d c b a');
    expect(list()).toBe('a b c d g f e -');
    expect(at()).toBe('b');
  });

  it('moves no row that is in sight', async () => {
    const { queue, list, advise } = await openQueue('a b c d e f g');
    queue.lastVisibleIndex = () => 4;
    advise('g f e d c b a');
    expect(list()).toBe('a b c d e g f');
  });

  it('keeps the current group, the rows after it, and the whole of a group that those reach into', async () => {
    const { list, advise } = await openQueue('abc d efg h i');
    advise('i h efg d abc');
    expect(list()).toBe('[abc] .a .b .c d [efg] .e .f .g i h');
  });

  it('lists each answer once when groups arrive after marking has begun', async () => {
    const { at, list, advise, markCurrent } = await openQueue('a b c d e f g');
    markCurrent();
    advise('bfg ce a d');
    expect(list()).toBe('a b c d [fg] .f .g e');
    expect(at()).toBe('b');
  });

  it('puts what is already marked before what waits, even if the advice is older than the mark', async () => {
    const { list, advise, mark } = await openQueue('a b c d e fg');
    mark('fg');
    advise('e d fg a b c');
    expect(list()).toBe('a b c [fg] .f .g e d');
  });

  it('changes nothing once the teacher is among the blanks', async () => {
    const { queue, list, advise } = await openQueue('a b c d - - - -');
    queue.goTo(4);
    advise('d c b a');
    expect(list()).toBe('a b c d - - - -');
  });
});

describe('pulling out of a group', () => {
  it('keeps the cursor on the answer, and marking it leads back to the group', async () => {
    const { queue, answer, at, list, pullOut, markCurrent } = await openQueue('a bcd e');
    queue.show([answer('c')]);
    pullOut(answer('c'));
    expect(list()).toBe('a c [bd] .b .d e');
    expect(at()).toBe('c');
    markCurrent();
    expect(at()).toBe('[bd]');
  });

  it('dissolves a group of two, and undo makes it again', async () => {
    const { sheet, queue, answer, at, list, pullOut } = await openQueue('ab c');
    queue.show([answer('b')]);
    pullOut(answer('b'));
    expect(list()).toBe('b a c');
    sheet.retrace('undo');
    expect(list()).toBe('[ab] .a .b c');
    expect(at()).toBe('.b');
  });

  it('does not move the teacher from a later answer when the rows above it change', async () => {
    const { queue, answer, at, list, pullOut } = await openQueue('ab c d');
    pullOut(answer('a'));
    queue.show([answer('d')]);
    await (await callTo('marks.pullOut')).fail(new Error('The disk is full.'));
    expect(list()).toBe('[ab] .a .b c d');
    expect(at()).toBe('d');
  });

  it('leaves a finished question finished', async () => {
    const { queue, answer, pullOut, markCurrent } = await openQueue('abc');
    markCurrent();
    pullOut(answer('b'));
    expect(queue.finished).toBe(true);
  });
});
