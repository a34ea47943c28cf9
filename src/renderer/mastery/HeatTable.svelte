<script lang="ts">
  import type { HeatMap } from '../../api/types';
  import { currentTheme } from '../shared/theme';
  import { BLANK_CELLS, cellOf, describeCell } from './heat-cells';
  import { heatColour } from './heat-colours';
  import { ROLES, shownName } from './students';

  interface Props {
    heatMap: HeatMap;
    /** Slants the skills' names, for columns too narrow to hold them. */
    slanted: boolean;
    onopen: (row: number, column?: number) => void;
  }

  let { heatMap, slanted, onopen }: Props = $props();

  const theme = $derived(currentTheme());
  const nameButtons: HTMLButtonElement[] = $state([]);

  function moveFocus(event: KeyboardEvent, row: number): void {
    if (event.key !== 'ArrowDown' && event.key !== 'ArrowUp') return;
    event.preventDefault();
    nameButtons[row + (event.key === 'ArrowDown' ? 1 : -1)]?.focus();
  }
</script>

<table aria-label="Heat map" class={{ slanted }} style:--skills={heatMap.skills.length}>
  <thead>
    <tr>
      <th class="student muted">Student</th>
      {#each heatMap.skills as skill (skill)}
        <th class="skill" title={skill}><span class="clamp">{skill}</span></th>
      {/each}
    </tr>
  </thead>
  <tbody>
    {#each heatMap.rows as row, index (row.index)}
      <tr>
        <th scope="row">
          <button
            class="beside apart"
            bind:this={nameButtons[index]}
            onclick={() => onopen(index)}
            onkeydown={(event) => moveFocus(event, index)}
          >
            <span class="name truncate">{shownName(row)}</span>
            {#if row.role}<span class="role muted" title={ROLES[row.role].meaning}>{ROLES[row.role].label}</span>{/if}
          </button>
        </th>
        {#each heatMap.skills as skill, column (skill)}
          {const cell = $derived(cellOf(heatMap, row, column))}
          {const colour = $derived(cell.status === 'practised' ? heatColour(cell.chance, theme) : undefined)}
          <td
            class={{ blank: !colour }}
            style:background={colour?.fill}
            style:color={colour?.textColour}
            title={`${shownName(row)}, ${skill}\n${describeCell(heatMap, row, column)}`}
            onclick={() => onopen(index, column)}
          >
            {#if cell.status === 'practised'}
              {cell.figure}
              {#if cell.range}<small><span class="visually-hidden">likely</span> {cell.range}</small>{/if}
            {:else}
              <span aria-hidden="true">{BLANK_CELLS[cell.status].sign}</span>
              <span class="visually-hidden">{BLANK_CELLS[cell.status].label}</span>
            {/if}
          </td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: min(100%, 13rem + var(--skills) * 9rem);
    border-spacing: 2px;
    font-size: var(--font-tiny);
    table-layout: fixed;
  }
  th {
    padding: 0;
    font-weight: 500;
  }
  @media (height >= 30rem) {
    thead {
      position: sticky;
      top: 0;
      background: var(--surface);
      box-shadow: 0 0 0 2px var(--surface);
    }
    button {
      scroll-margin-top: 9rem;
    }
  }
  thead th {
    padding-block: 0.3rem;
    vertical-align: bottom;
  }
  .student {
    width: 13rem;
    padding-left: 0.4rem;
    text-align: left;
  }
  .skill span {
    --lines: 4;
    font-size: 0.6875rem;
    line-height: 1.25;
    overflow-wrap: break-word;
  }
  .slanted {
    width: calc(100% - 5.5rem);
  }
  .slanted .skill {
    position: relative;
    height: 7.75rem;
  }
  .slanted .skill span {
    --lines: 2;
    position: absolute;
    bottom: 0.9rem;
    left: 50%;
    width: 9rem;
    font-weight: 400;
    line-height: 1.1;
    rotate: -45deg;
    text-align: left;
    transform-origin: 0 50%;
    translate: 0 50%;
  }
  button {
    width: 100%;
    height: 1.75rem;
    padding-inline: 0.4rem;
    border-radius: 4px;
    outline-offset: -2px;
  }
  .name {
    font-size: var(--font-small);
  }
  .role {
    font-size: 0.6875rem;
    font-weight: 400;
    white-space: nowrap;
  }
  tbody tr:hover button {
    background: var(--accent-soft);
    color: var(--accent);
  }
  td {
    border-radius: 4px;
    font-variant-numeric: tabular-nums;
    font-weight: 500;
    text-align: center;
    cursor: pointer;
  }
  td:has(small) {
    position: relative;
    padding-block: 0.2rem;
    font-size: var(--font-small);
    font-weight: 620;
    line-height: 1.15;
  }
  small {
    display: block;
    font-size: 0.6875rem;
    font-weight: 400;
    white-space: nowrap;
  }
  .blank {
    box-shadow: inset 0 0 0 1px var(--line);
    color: var(--muted);
  }
  td:hover {
    box-shadow: 0 0 0 2px var(--text);
  }
</style>
