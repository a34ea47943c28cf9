<script lang="ts">
  import { untrack } from 'svelte';
  import { Virtualizer, type VirtualizerHandle } from 'virtua/svelte';
  import AnswerRow from './AnswerRow.svelte';
  import { stretchSelection, toggleFold, toggleSelected } from './list-commands';
  import type { OpenQuestion } from './open-question.svelte';
  import type { Queue } from './queue.svelte';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';

  let { review, open, queue }: { review: Review; open: OpenQuestion; queue: Queue } = $props();

  /** Drawn beyond each edge. Every spare row slows a search. */
  const SPARE_PIXELS = 60;

  const id = $props.id();
  let element: HTMLElement;
  let list: VirtualizerHandle;
  /** The list cannot scroll until it knows its height. */
  let height = $state(0);

  const rows = $derived(queue.drawnRows);
  /** Both count the rows that are drawn. */
  const cursor = $derived(Math.max(0, rows.indexOf(queue.rows[queue.cursor])));
  const end = $derived(
    rows[cursor]?.kind === 'group' && !queue.isFolded(rows[cursor]) ? cursor + rows[cursor].answers.length : cursor,
  );

  // Each key of a search makes a new queue. The list outlives it, so that the rows that still match are not made again.
  $effect(() => {
    review.focusTargets.list = element;
    queue.lastVisibleIndex = () => list?.findItemIndex(list.getScrollOffset() + list.getViewportSize()) ?? 0;
    if (!document.activeElement?.matches('input, textarea, dialog *, [role=search] select'))
      element.focus({ preventScroll: true });
  });

  /** Shows the whole of the current group and the row after it, or as much as fits. */
  function reveal(): void {
    const last = Math.min(end + 1, rows.length - 1);
    const top = list.getItemOffset(cursor);
    const fits = list.getItemOffset(last) + list.getItemSize(last) - top <= height;
    if (fits && top >= list.getScrollOffset()) list.scrollToIndex(last, { align: 'nearest' });
    else list.scrollToIndex(cursor, { align: 'start' });
  }

  $effect(() => {
    void [queue, cursor, queue.folds.all];
    if (height > 0 && untrack(() => rows.length) > 0) untrack(reveal);
  });

  /** A plain click ends the selection, so that the next key marks the row that was clicked. */
  function click({ key }: Row, { target, shiftKey, ctrlKey, metaKey }: MouseEvent): void {
    const control = (target as Element).closest<HTMLElement>('[data-control]')?.dataset.control;
    review.run(() => {
      const index = queue.rows.findIndex((row) => row.key === key);
      if (index < 0 || queue !== review.open.queue) return;
      if (control === 'fold') return toggleFold(open, queue.rows[index]);
      if (shiftKey) return stretchSelection(open, () => queue.goTo(index));
      queue.goTo(index);
      if (control === 'select' || ctrlKey || metaKey) toggleSelected(open);
      else open.selection.clear();
    });
  }
</script>

<div
  role="listbox"
  aria-label="Answers"
  aria-activedescendant={queue.current && `${id}-${queue.current.key}`}
  tabindex="0"
  bind:this={element}
  bind:clientHeight={height}
>
  <Virtualizer
    bufferSize={SPARE_PIXELS}
    data={rows}
    getKey={({ key }) => key}
    keepMounted={rows.length > 0 ? [cursor] : []}
    bind:this={list}
  >
    {#snippet children(row, index)}
      <AnswerRow
        {review}
        {open}
        {row}
        id="{id}-{row.key}"
        aria-selected={row === queue.current}
        aria-posinset={index + 1}
        aria-setsize={rows.length}
        reached={open.target?.kind === 'group' && index > cursor && index <= end}
        onclick={(event) => click(row, event)}
      />
    {/snippet}
  </Virtualizer>
</div>

<style>
  div {
    flex: 1;
    min-height: 0;
    overflow-y: auto;
    /* The current row shows where the focus is. */
    outline: none;
    /* Shift and a click select rows, not their words. */
    user-select: none;
  }
</style>
