<script lang="ts">
  import { ClipboardList, Download } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ClassGradebook } from '../../api/types';
  import { countOf } from '../../common/wording';
  import ClassPicker from '../classes/ClassPicker.svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import PrintButtons from '../components/PrintButtons.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { saveCsv } from '../shared/save';
  import { gradebookColumns, gradebookCsv, overallRule } from './gradebook-columns';
  import { sortedRows } from './grid/columns';
  import GridToolbar from './grid/GridToolbar.svelte';
  import GridWithSearch from './grid/GridWithSearch.svelte';
  import { viewOf } from './grid/view.svelte';
  import { audienceOf } from './wording';

  let props: { classId: string; section?: string } = $props();

  // Derived, so that choosing a section does not count as a change of class.
  const classId = $derived(props.classId);
  const view = $derived.by(() => {
    const id = classId;
    return untrack(() => viewOf(id, props.section));
  });

  const query = new Query((signal) =>
    api.results.gradebook({ classId, section: view.section, absentAsZero: view.absentAsZero }, { signal }),
  );

  const describe = (book: ClassGradebook): string =>
    `${audienceOf(book)} · ${countOf(book.rows.length, 'student')} · ${countOf(book.assignments.length, 'assignment')}`;

  function save(book: ClassGradebook): void {
    const rows = sortedRows(book.rows, gradebookColumns(book), view.sort);
    saveCsv(`${audienceOf(book)} gradebook`, gradebookCsv(book, rows));
  }
</script>

<div class="report">
  <Page
    title="Gradebook"
    description={query.value && describe(query.value)}
    back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
  >
    {#snippet actions()}
      <ClassPicker screen="gradebook" {classId} />
      {#if query.value?.assignments.length}
        {const book = $derived(query.value)}
        <PrintButtons name="{audienceOf(book)} gradebook" />
        <Button icon={Download} disabled={query.loading} onclick={() => save(book)}>Save as CSV</Button>
      {/if}
    {/snippet}
    <Loaded {query} waiting="Adding up the marks…">
      {#snippet children(book)}
        {#if book.assignments.length === 0}
          <EmptyState icon={ClipboardList} title="No assignments yet" text="Each assignment’s totals will be here." />
        {:else}
          {const columns = $derived(gradebookColumns(book))}
          <GridToolbar {view} route={{ screen: 'gradebook', classId }} students={book.students}>
            {#snippet after()}
              <label class="check small">
                <input type="checkbox" bind:checked={() => view.absentAsZero, (isOn) => (view.absentAsZero = isOn)} />
                Count absent work as 0
              </label>
            {/snippet}
          </GridToolbar>
          <p class="muted small">{overallRule(book)}</p>
          <GridWithSearch
            label="Gradebook"
            caption="Gradebook · {audienceOf(book)}"
            {columns}
            rows={book.rows}
            {view}
          />
        {/if}
      {/snippet}
    </Loaded>
  </Page>
</div>

<style>
  label {
    font-weight: 550;
  }
</style>
