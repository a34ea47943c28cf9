<!-- A list of things in the workspace, such as data sets, each with Rename and Delete. -->
<script lang="ts" generics="Row extends { id: string; name: string }">
  import type { ComponentProps, Snippet } from 'svelte';
  import { navigate, type Route } from '../shared/navigation.svelte';
  import Button from './Button.svelte';
  import RenameDelete from './RenameDelete.svelte';
  import Table from './Table.svelte';

  interface Props extends Omit<ComponentProps<typeof RenameDelete>, 'subject'> {
    label: string;
    rows: Row[];
    /** The line under a row's name. */
    about: (row: Row) => string;
    /** The right-aligned columns, by their headings. */
    figures: Record<string, (row: Row) => string>;
    /** A further line under a figure. It gets the row and the column's heading. */
    footnote?: Snippet<[Row, string]>;
    /** Follows a row's name. */
    badge?: Snippet<[Row]>;
    /** Where a row's name leads. */
    opens?: (row: Row) => Route;
    /** Where a row's Train button leads. */
    trains?: (row: Row) => Route;
  }

  let { label, rows, about, figures, footnote, badge, opens, trains, commands, consequence, ending }: Props = $props();
</script>

<Table {label}>
  {#snippet head()}
    <th>Name</th>
    {#each Object.keys(figures) as heading (heading)}<th class="number">{heading}</th>{/each}
    <th><span class="visually-hidden">Actions</span></th>
  {/snippet}
  {#each rows as row (row.id)}
    <tr>
      <th scope="row" class="name">
        {#if opens}
          <button class="link" onclick={() => navigate(opens(row))}>{row.name}</button>
        {:else}
          <strong class="wraps">{row.name}</strong>
        {/if}
        {@render badge?.(row)}
        <p class="muted small">{about(row)}</p>
      </th>
      {#each Object.entries(figures) as [heading, figure] (heading)}
        <td class="number">{figure(row)}{@render footnote?.(row, heading)}</td>
      {/each}
      <td class="actions">
        {#if trains}
          <Button size="small" label="Train on {row.name}" to={trains(row)}>Train</Button>
        {/if}
        <RenameDelete subject={row} {commands} {consequence} {ending} />
      </td>
    </tr>
  {/each}
</Table>
