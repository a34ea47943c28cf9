<script lang="ts">
  import { Scale, UserCheck, UserX } from '@lucide/svelte';
  import type { GridRow } from '../../api/types';
  import Button from '../components/Button.svelte';
  import { OUTCOME_LOOKS } from '../exports/wording';
  import CellInput from './CellInput.svelte';
  import { PLACEHOLDERS } from './entries';
  import type { Grid } from './grid.svelte';

  interface Props {
    grid: Grid;
    student: GridRow;
    row: number;
    onabsent: () => unknown;
    onpresent: () => unknown;
    onadjust: () => void;
  }

  let { grid, student, row, onabsent, onpresent, onadjust }: Props = $props();

  const { name, cells, standing, total, maximum, adjustment, excused } = $derived(student);
  /** Only the row that is entered or left draws its cells again. */
  const activeColumn = $derived(grid.place.row === row ? grid.place.column : -1);
  const tabindex = $derived(activeColumn < 0 ? -1 : 0);

  function choose(event: MouseEvent, column: number): void {
    if (column === activeColumn) return;
    // The text box takes the focus when it moves, and keeps it if what it holds is refused.
    event.preventDefault();
    if (document.activeElement instanceof HTMLSelectElement) document.activeElement.blur();
    grid.moveTo({ row, column });
  }
</script>

<tr class={{ active: activeColumn >= 0, excused }}>
  <th scope="row"><p class="truncate" dir="auto" title={name}>{name}</p></th>
  {#each cells as cell, column (cell.answerId)}
    <td class={['cell', { muted: cell.points === null }]} onmousedown={(event) => choose(event, column)}>
      {#if column === activeColumn}
        <CellInput {grid} {cell} label="{name}, Q{column + 1}, out of {grid.data.questions[column].points}" />
      {:else}{grid.textOf(cell) || (PLACEHOLDERS[cell.status] ?? '')}{/if}
    </td>
  {/each}
  <td class="total">
    <div class="beside">
      <p>
        {#if standing === 'marked'}
          <strong>{total}</strong> <span class="muted">/ {maximum}</span>
        {:else}<span class="muted small">{OUTCOME_LOOKS[standing].label}</span>{/if}
        {#if adjustment && !excused}
          <span class="muted small" title={adjustment.reason}>
            (with {adjustment.points > 0 ? '+' : '−'}{Math.abs(adjustment.points)})
          </span>
        {/if}
      </p>
      {#if cells.some(({ status }) => status === 'paper' || status === 'absent')}
        {const isThere = $derived(cells.some(({ status }) => status === 'paper'))}
        <Button
          size="small"
          variant="quiet"
          icon={isThere ? UserX : UserCheck}
          label="Set {isThere ? 'absent' : 'present'}: {name}"
          {tabindex}
          onclick={isThere ? onabsent : onpresent}
        />
      {/if}
      <Button
        size="small"
        variant="quiet"
        icon={Scale}
        label="Excuse or adjust: {name}"
        {tabindex}
        onclick={onadjust}
      />
    </div>
  </td>
</tr>

<style>
  th,
  td {
    height: var(--control-height);
    padding: 0 0.75rem;
    border-bottom: 1px solid var(--line);
    background: var(--surface);
    white-space: nowrap;
  }
  .active :is(th, td) {
    background: var(--accent-soft);
  }
  th,
  .total {
    position: sticky;
    z-index: 1;
  }
  th {
    left: 0;
    border-right: 1px solid var(--line);
    font-weight: inherit;
    text-align: left;
  }
  th p {
    width: var(--name-width);
  }
  .cell {
    position: relative;
    padding: 0 0.25rem;
    border-right: 1px solid var(--line);
    font-variant-numeric: tabular-nums;
    text-align: center;
    cursor: cell;
  }
  .excused .cell {
    color: var(--muted);
  }
  .total {
    right: 0;
    padding-right: 0.25rem;
    box-shadow: -1px 0 var(--line);
  }
  .total div {
    gap: 0;
  }
  .total p {
    flex: 1;
    padding-right: 0.5rem;
  }
  @media (width < 54rem) {
    .total {
      position: static;
    }
  }
</style>
