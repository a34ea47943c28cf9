<script lang="ts">
  import { MARKS } from '../../grading/types';
  import { whole } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';

  let { caption, confusion }: { caption: string; confusion: number[][] } = $props();

  /** In per cent. A stronger shade would make its number hard to read. */
  const STRONGEST_SHADE = 45;

  const shade = (row: number[], count: number): number =>
    count && (STRONGEST_SHADE * count) / row.reduce((sum, other) => sum + other);
</script>

<table>
  <caption>{caption}</caption>
  <thead>
    <tr>
      <td></td>
      {#each MARKS as mark (mark)}<th scope="col" class="muted">{MARK_LOOKS[mark].label}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each confusion as counts, row (row)}
      <tr>
        <th scope="row" class="muted">{MARK_LOOKS[MARKS[row]].label}</th>
        {#each counts as count, column (column)}
          <td class={{ agrees: row === column }} style:--shade="{shade(counts, count)}%">{whole(count)}</td>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>

<style>
  table {
    width: 100%;
    max-width: 26rem;
    border-spacing: 3px;
    table-layout: fixed;
  }
  caption {
    font-weight: 600;
    text-align: left;
    overflow-wrap: anywhere;
  }
  th {
    font-size: var(--font-tiny);
    font-weight: 550;
  }
  tbody th {
    text-align: left;
  }
  tbody td {
    padding: 0.55rem;
    border-radius: 4px;
    background: color-mix(in srgb, var(--series-2) var(--shade), var(--sunken));
    font-variant-numeric: tabular-nums;
    text-align: center;
  }
  tbody .agrees {
    background: color-mix(in srgb, var(--series-1) var(--shade), var(--sunken));
    font-weight: 650;
  }
</style>
