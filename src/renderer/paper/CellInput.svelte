<!-- The grid's one text box, which lies in the cell that is in use. -->
<script lang="ts">
  import type { GridCell } from '../../api/types';
  import { PLACEHOLDERS } from './entries';
  import type { Grid } from './grid.svelte';
  import { placeAfter } from './moves';

  let { grid, cell, label }: { grid: Grid; cell: GridCell; label: string } = $props();

  const id = $props.id();
  const stored = $derived(grid.textOf(cell));

  function keydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    const { key, currentTarget, shiftKey, ctrlKey, metaKey, altKey, isComposing } = event;
    if (isComposing || altKey) return;
    if (ctrlKey || metaKey) {
      if (!/^[zy]$/i.test(key)) return;
      event.preventDefault();
      if (grid.draft !== undefined) grid.type(undefined);
      else void grid.retrace(shiftKey || /y/i.test(key) ? 'redo' : 'undo');
    } else if (key === 'Escape') {
      if (grid.draft === undefined && !grid.problem) currentTarget.closest('tr')?.querySelector('button')?.focus();
      grid.type(undefined);
    } else if ((key === 'Delete' || key === 'Backspace') && grid.draft === undefined) {
      event.preventDefault();
      if (stored === 'abs') return;
      grid.type('');
      grid.commit();
    } else {
      const next = placeAfter(event, grid.place, { rows: grid.rows.length, columns: grid.data.questions.length });
      if (!next) return;
      const isAtEnd = next.row === grid.place.row && next.column === grid.place.column;
      const hasMoved = grid.moveTo(next);
      if (!hasMoved) currentTarget.select();
      if (!(hasMoved && isAtEnd && key === 'Tab')) event.preventDefault();
    }
  }

  function paste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\t\n]/.test(text)) return;
    event.preventDefault();
    grid.paste(text);
  }

  /** A list that is being chosen from keeps the focus. */
  function takeFocus(input: HTMLInputElement): void {
    if (document.activeElement instanceof HTMLSelectElement) return;
    input.focus({ preventScroll: true });
    input.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }

  /** What is stored stays selected, so that typing replaces it. */
  function show(input: HTMLInputElement): void {
    if (grid.draft !== undefined) return;
    input.value = stored;
    if (document.activeElement === input) input.select();
  }
</script>

<input
  aria-label={label}
  aria-invalid={Boolean(grid.problem)}
  aria-describedby={grid.problem && id}
  inputmode="decimal"
  autocomplete="off"
  placeholder={PLACEHOLDERS[cell.status]}
  onkeydown={keydown}
  onpaste={paste}
  oninput={({ currentTarget }) => grid.type(currentTarget.value)}
  onfocus={({ currentTarget }) => currentTarget.select()}
  onchange={() => grid.commit()}
  {@attach takeFocus}
  {@attach show}
/>
{#if grid.problem}
  <p {id} class="small" role="alert" {@attach (note) => note.scrollIntoView({ block: 'nearest', inline: 'nearest' })}>
    {grid.problem}
  </p>
{/if}

<style>
  input:not([type]) {
    position: absolute;
    inset: 0;
    height: 100%;
    padding: 0 0.25rem;
    border: 2px solid var(--accent);
    border-radius: 0;
    text-align: center;
  }
  p {
    position: absolute;
    z-index: 2;
    top: 100%;
    left: 0;
    width: max-content;
    max-width: 17rem;
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--danger);
    border-radius: var(--radius);
    background: var(--danger-soft);
    color: var(--danger);
    text-align: left;
    white-space: normal;
  }
</style>
