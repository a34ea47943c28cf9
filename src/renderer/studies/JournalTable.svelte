<script lang="ts">
  import type { PaperTable } from '../../api/types';
  import Table from '../components/Table.svelte';

  let { label, table }: { label: string; table: PaperTable } = $props();
</script>

{#snippet content({ text, bold, aside }: PaperTable['header'][number])}
  {#if bold}<strong>{text}</strong>{:else}{text}{/if}
  {#if aside}<span class="muted aside tiny">{aside}</span>{/if}
{/snippet}

<Table {label} class="journal">
  {#snippet head()}
    {#each table.header as cell, column (column)}
      <th scope="col" class={{ number: column >= table.wordColumns }}>{@render content(cell)}</th>
    {/each}
  {/snippet}
  {#each table.rows as [first, ...cells], row (row)}
    <tr>
      <th scope="row" class="name">{@render content(first)}</th>
      {#each cells as cell, column (column)}
        <td class={{ number: column + 1 >= table.wordColumns }}>{@render content(cell)}</td>
      {/each}
    </tr>
  {/each}
</Table>
<p class="muted small">{table.caption}</p>

<style>
  strong {
    font-weight: 750;
  }
  [scope='col'] .aside {
    display: block;
    font-weight: 400;
  }
  p {
    margin-top: 0.6rem;
    overflow-wrap: anywhere;
  }
</style>
