<!-- Every row of a grid, for paper. Columns that do not fit go on in another table, with the names again. -->
<script lang="ts" generics="Row">
  import CellText from './CellText.svelte';
  import { type Column, tablesWithin, widthOf } from './columns';

  /** `caption` heads every page. */
  let { caption, columns, rows }: { caption: string; columns: Column<Row>[]; rows: Row[] } = $props();

  /** A page's width in the columns' unit, at this size of type. */
  const ROOM = 66;

  const MOST_STRETCH = 1.6;

  /** A column of buttons is printed only if it also says something. */
  const printed = $derived(columns.filter(({ look, cell }) => look !== 'action' || rows.some((row) => cell(row).text)));
  const tables = $derived(tablesWithin(printed, ROOM));
</script>

<div class="print-only">
  {#each tables as shown, part (part)}
    <table style:width="{100 * Math.min(1, (MOST_STRETCH * widthOf(shown)) / ROOM)}%">
      <colgroup>
        {#each shown as { key, width } (key)}<col style:width="{(100 * width) / widthOf(shown)}%" />{/each}
      </colgroup>
      <thead>
        <tr>
          <td class="caption text muted" colspan={shown.length}>
            {caption}{tables.length > 1 ? ` · Part ${part + 1} of ${tables.length}` : ''}
          </td>
        </tr>
        <tr>
          {#each shown as { key, title, printedTitle, detail, look } (key)}
            <th scope="col" class={look}><bdi>{printedTitle ?? title}</bdi><small class="muted">{detail}</small></th>
          {/each}
        </tr>
      </thead>
      <tbody>
        {#each rows as row, place (place)}
          <tr>
            {#each shown as column (column.key)}
              {const cell = $derived(column.cell(row))}
              <td class={[column.look, cell.tone]}><CellText {cell} /></td>
            {/each}
          </tr>
        {/each}
        <tr class="means">
          <th scope="row" class="text">Mean</th>
          {#each shown.slice(1) as { key, mean } (key)}<td>{mean}</td>{/each}
        </tr>
      </tbody>
    </table>
  {/each}
</div>

<style>
  table {
    border-collapse: collapse;
    font-size: 9.5px;
    font-variant-numeric: tabular-nums;
    line-height: 1.25;
    table-layout: fixed;
  }
  table + table {
    margin-top: 1.5rem;
  }
  th,
  td {
    padding: 2px 3px 2px 0;
    border-bottom: 1px solid var(--line);
    text-align: right;
    overflow-wrap: break-word;
  }
  thead th,
  .means > * {
    background: var(--sunken);
    font-weight: 600;
    vertical-align: top;
  }
  .means {
    break-before: avoid;
  }
  small {
    display: block;
    font-weight: 400;
  }
  .caption {
    padding-bottom: 4px;
  }
  .text {
    padding-left: 3px;
    font-variant-numeric: normal;
    text-align: left;
  }
  .strong {
    font-weight: 620;
  }
  .good {
    background: var(--good-soft);
  }
  .warning {
    background: var(--warning-soft);
  }
  .danger {
    background: var(--danger-soft);
  }
</style>
