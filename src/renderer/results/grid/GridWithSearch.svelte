<!-- A grid in the view's order: on screen the students who are searched for, and on paper all of them. -->
<script lang="ts" generics="Row extends StudentHeading">
  import type { StudentHeading } from '../../../api/types';
  import { isPrinting } from '../../shared/printing.svelte';
  import { studentsFound } from '../students';
  import { type Column, sortedRows } from './columns';
  import PrintedGrid from './PrintedGrid.svelte';
  import StudentGrid from './StudentGrid.svelte';
  import type { GridView } from './view.svelte';

  interface Props {
    label: string;
    caption: string;
    columns: Column<Row>[];
    rows: Row[];
    view: GridView;
    /** It is then drawn only on paper. */
    hidden?: boolean;
  }

  let { label, caption, columns, rows, view, hidden = false }: Props = $props();

  const sorted = $derived(sortedRows(rows, columns, view.sort));
  const found = $derived(studentsFound(sorted, view.search));
</script>

{#if !hidden}
  <div class="screen-only">
    {#if found.length > 0}
      <StudentGrid {label} {columns} rows={found} {view} />
    {:else}
      <p class="panel muted">{rows.length > 0 ? 'No student matches.' : 'There are no students yet.'}</p>
    {/if}
    <span class="visually-hidden" role="status">{view.search && `${found.length} of ${rows.length} students`}</span>
  </div>
{/if}
{#if isPrinting()}<PrintedGrid {caption} {columns} rows={sorted} />{/if}

<style>
  div {
    position: relative;
  }
  p {
    padding: 2.5rem 1rem;
    text-align: center;
  }
</style>
