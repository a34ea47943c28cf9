<!-- A grid of students that sorts, and opens any cell. Only the rows in sight are drawn, so its size costs little. -->
<script lang="ts" generics="Row extends StudentHeading">
  import { ArrowDown, ArrowUp, Pencil } from '@lucide/svelte';
  import { tick, untrack } from 'svelte';
  import { innerHeight, innerWidth } from 'svelte/reactivity/window';
  import type { StudentHeading } from '../../../api/types';
  import { type Place, placeAfter } from '../../paper/moves';
  import CellText from './CellText.svelte';
  import { type Column, widthOf } from './columns';
  import type { GridView } from './view.svelte';

  interface Props {
    label: string;
    columns: Column<Row>[];
    /** In the order in which they are shown. */
    rows: Row[];
    view: GridView;
  }

  let { label, columns, rows, view }: Props = $props();

  const ROW_HEIGHT = 2.25 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const SPARE_ROWS = 6;

  let frame: HTMLElement;

  const meansRow = $derived(rows.length + 1);
  const cursor = $derived({
    row: Math.min(view.cursor.row, meansRow),
    column: Math.min(view.cursor.column, columns.length - 1),
  });
  const firstInSight = $derived(Math.floor(view.scroll.top / ROW_HEIGHT));
  /** The cursor's row is always drawn, so that scrolling away does not take the focus from it. */
  const drawn = $derived.by(() => {
    const last = firstInSight + (innerHeight.current ?? 0) / ROW_HEIGHT + SPARE_ROWS;
    return rows
      .map((student, place) => ({ student, row: place + 1 }))
      .filter(({ row }) => row === cursor.row || (row > firstInSight - SPARE_ROWS && row < last));
  });

  const tabIndexAt = (row: number, column: number): number => (row === cursor.row && column === cursor.column ? 0 : -1);

  /** A last scroll event can arrive after the screen has been left. */
  function keepScroll(): void {
    if (frame) view.scroll = { top: frame.scrollTop, left: frame.scrollLeft };
  }

  async function focusCursor(): Promise<void> {
    await tick();
    const target = frame?.querySelector<HTMLElement>('[tabindex="0"]');
    if (!target) return;
    target.focus({ preventScroll: true });
    // The headings, means and names stay put, so bringing them into view would only nudge the rest.
    const { scrollTop, scrollLeft } = frame;
    target.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (cursor.row === 0 || cursor.row === meansRow) frame.scrollTop = scrollTop;
    if (cursor.column === 0) frame.scrollLeft = scrollLeft;
    keepScroll();
  }

  function placeFor(event: KeyboardEvent): Place | undefined {
    const { key, ctrlKey, metaKey, altKey } = event;
    const isFar = ctrlKey || metaKey;
    if (key === 'Home') return isFar ? { ...cursor, row: 0 } : { ...cursor, column: 0 };
    if (key === 'End') return isFar ? { ...cursor, row: rows.length } : { ...cursor, column: columns.length - 1 };
    if (isFar || altKey || key === 'Enter' || key === 'Tab') return undefined;
    return placeAfter(event, cursor, { rows: meansRow + 1, columns: columns.length });
  }

  function move(event: KeyboardEvent): void {
    const place = placeFor(event);
    if (!place) return;
    event.preventDefault();
    view.cursor = place;
    if (place.row === 0) view.toTop();
    if (place.column === 0) view.scroll = { ...view.scroll, left: 0 };
    void focusCursor();
  }

  function sortBy({ key }: Column<Row>, column: number): void {
    const isReversed = view.sort.key === key && view.sort.direction === 'ascending';
    view.sort = { key, direction: isReversed ? 'descending' : 'ascending' };
    view.cursor = { row: 0, column };
    view.toTop();
  }

  function leaveFrom(place: Place, open?: () => void): void {
    view.cursor = place;
    view.resumes = true;
    open?.();
  }

  // The grid fills the rest of the window. What is above it changes with the rows, and wraps with the width.
  $effect(() => {
    void [rows, innerWidth.current];
    frame.style.setProperty('--top', `${frame.getBoundingClientRect().top + scrollY}px`);
  });

  $effect(() => {
    const { top, left } = view.scroll;
    if (top !== frame.scrollTop || left !== frame.scrollLeft) frame.scrollTo(left, top);
  });

  // On coming back from another screen or a dialog, and after a change that has moved the focused row out of sight.
  $effect(() => {
    void [rows, view.cursor];
    if (view.resumes && document.activeElement?.matches('body, main')) void untrack(focusCursor);
  });
</script>

{#snippet skipped(count: number)}
  {#if count > 0}<tr aria-hidden="true" style:height="{count * ROW_HEIGHT}px"></tr>{/if}
{/snippet}

<div
  class="panel"
  style:--row-height="{ROW_HEIGHT}px"
  style:--name-width="{columns[0].width}rem"
  bind:this={frame}
  onscroll={keepScroll}
>
  <table
    role="grid"
    aria-label={label}
    aria-readonly="true"
    aria-rowcount={rows.length + 2}
    style:min-width="{widthOf(columns)}rem"
    onkeydown={move}
  >
    <thead>
      <tr aria-rowindex="1">
        {#each columns as column, place (column.key)}
          {const direction = $derived(view.sort.key === column.key ? view.sort.direction : undefined)}
          <th scope="col" class={column.look} style:width="{column.width}rem" aria-sort={direction}>
            <button tabindex={tabIndexAt(0, place)} title={column.hint} onclick={() => sortBy(column, place)}>
              <span class="title">
                {#if direction === 'ascending'}<ArrowUp size={12} />{:else if direction}<ArrowDown size={12} />{/if}
                <bdi class="clamp">{column.title}</bdi>
              </span>
              {#if column.detail}<span class="muted detail">{column.detail}</span>{/if}
            </button>
          </th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each drawn as { student, row }, at (student.studentId)}
        {@render skipped(row - 1 - (drawn[at - 1]?.row ?? 0))}
        <tr aria-rowindex={row + 1}>
          {#each columns as column, place (column.key)}
            {const cell = $derived(column.cell(student))}
            <svelte:element
              this={place === 0 ? 'th' : 'td'}
              scope={place === 0 ? 'row' : undefined}
              class={[column.look, cell.tone]}
            >
              <button
                tabindex={tabIndexAt(row, place)}
                title={cell.hint}
                aria-label={column.label?.(student)}
                onclick={() => leaveFrom({ row, column: place }, () => column.open(student))}
              >
                <CellText {cell} />
                {#if column.look === 'action'}<span class="pencil muted"><Pencil size={13} /></span>{/if}
              </button>
            </svelte:element>
          {/each}
        </tr>
      {/each}
      {@render skipped(rows.length - (drawn.at(-1)?.row ?? 0))}
    </tbody>
    <tfoot>
      <tr aria-rowindex={rows.length + 2}>
        <th scope="row" class="text" tabindex={tabIndexAt(meansRow, 0)}>Mean</th>
        {#each columns.slice(1) as { key, title, mean, openResults }, at (key)}
          {const tabindex = $derived(tabIndexAt(meansRow, at + 1))}
          {#if openResults}
            <td class="linked">
              <button
                {tabindex}
                aria-label="Results of {title}, mean {mean}"
                onclick={() => leaveFrom({ row: meansRow, column: at + 1 }, openResults)}
              >
                <span class="link tiny">Results</span>{mean}
              </button>
            </td>
          {:else}
            <td {tabindex}>{mean}</td>
          {/if}
        {/each}
      </tr>
    </tfoot>
  </table>
</div>

<style>
  div {
    max-height: max(16rem, 100vh - var(--top, 0px) - 1.25rem);
    /* Takes up most of the page's own margin, so that the page does not scroll too. */
    margin-bottom: -2rem;
    overflow: auto;
    overflow-anchor: none;
    /* A cell that is moved to must not lie under the headings, the names or the means. */
    scroll-padding: 4.5rem 0 var(--row-height) var(--name-width);
  }
  table {
    width: 100%;
    border-spacing: 0;
    font-size: var(--font-small);
    font-variant-numeric: tabular-nums;
    table-layout: fixed;
  }
  th,
  td {
    padding: 0;
    background-color: var(--surface);
    box-shadow: inset 0 -1px var(--line);
    font-weight: inherit;
    text-align: right;
  }
  tr > :first-child {
    position: sticky;
    z-index: 1;
    left: 0;
    box-shadow: inset -1px -1px var(--line);
  }
  thead,
  tfoot {
    position: sticky;
    z-index: 2;
    font-weight: 550;
  }
  thead {
    top: 0;
  }
  tfoot {
    bottom: 0;
  }
  :is(thead, tfoot) :is(th, td) {
    background-color: var(--sunken);
  }
  thead th {
    vertical-align: top;
  }
  tfoot :is(th, td) {
    height: var(--row-height);
    padding-inline: 0.4rem;
    overflow: hidden;
    box-shadow: inset 0 1px var(--line-strong);
    white-space: nowrap;
    outline-offset: -2px;
  }
  tfoot .linked {
    padding: 0;
  }
  button {
    display: flex;
    align-items: center;
    justify-content: end;
    gap: 0.2rem;
    width: 100%;
    height: var(--row-height);
    padding-inline: 0.25rem 0.4rem;
    overflow: hidden;
    outline-offset: -2px;
  }
  tr > :first-child button,
  tfoot th {
    padding-left: 1rem;
  }
  thead button {
    flex-direction: column;
    align-items: end;
    justify-content: start;
    gap: 0;
    height: auto;
    min-height: 2.9rem;
    padding-block: 0.4rem;
    line-height: 1.25;
  }
  .title {
    --lines: 2;
    display: flex;
    align-items: center;
    gap: 0.1rem;
    max-width: 100%;
  }
  .detail {
    font-size: var(--font-tiny);
    font-weight: 450;
  }
  [aria-sort] {
    color: var(--accent);
  }
  .text {
    font-variant-numeric: normal;
    text-align: left;
  }
  .text button {
    justify-content: start;
    padding-left: 0.6rem;
  }
  thead .text button {
    align-items: start;
  }
  tbody .text :global(bdi) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  tbody th {
    color: var(--accent);
    font-weight: 550;
  }
  tbody .strong {
    font-weight: 620;
  }
  .good {
    background-color: var(--good-soft);
  }
  .warning {
    background-color: var(--warning-soft);
  }
  .danger {
    background-color: var(--danger-soft);
  }
  .pencil {
    display: flex;
    padding-inline: 0.2rem;
  }
  tbody tr:is(:hover, :focus-within) > *,
  button:hover {
    background-image: linear-gradient(var(--hover), var(--hover));
  }
</style>
