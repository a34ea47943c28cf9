<script lang="ts">
  import { Download } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { ResultsGrid, ResultsRow } from '../../api/types';
  import { countOf } from '../../common/wording';
  import { dayOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import PrintButtons from '../components/PrintButtons.svelte';
  import { api } from '../connection';
  import StudentPolicyDialog from '../policies/StudentPolicyDialog.svelte';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import Analysis from './analysis/Analysis.svelte';
  import GridToolbar from './grid/GridToolbar.svelte';
  import GridWithSearch from './grid/GridWithSearch.svelte';
  import { viewOf } from './grid/view.svelte';
  import MissingTotals from './MissingTotals.svelte';
  import { resultColumns } from './result-columns';
  import { audienceOf } from './wording';

  let props: { assignmentId: string; section?: string } = $props();

  // Derived, so that choosing a section does not count as a change of assignment.
  const assignmentId = $derived(props.assignmentId);
  const view = $derived.by(() => {
    const id = assignmentId;
    return untrack(() => viewOf(id, props.section));
  });
  let showsAnalysis = $state(false);
  let adjustedId = $state<number>();

  const query = new Query((signal) =>
    api.results.grid({ assignmentId, section: view.section, missedAsZero: view.absentAsZero }, { signal }),
  );

  const describe = (grid: ResultsGrid): string =>
    `${audienceOf(grid)} · ${dayOf(grid.date)} · ${countOf(grid.rows.length, 'student')}`;

  const cellActions = {
    openScript: ({ studentId }: ResultsRow, questionId?: number): void =>
      navigate({ screen: 'script', assignmentId, studentId, questionId }),
    adjust: ({ studentId }: ResultsRow): void => void (adjustedId = studentId),
  };

  function closeDialog(): void {
    adjustedId = undefined;
    view.resume();
  }
</script>

<div class="report">
  <Page
    title={query.value ? `Results: ${query.value.name}` : 'Results'}
    description={query.value && describe(query.value)}
    back={{ label: query.value?.name ?? 'Assignment', to: { screen: 'assignment', id: assignmentId } }}
  >
    {#snippet actions()}
      {#if query.value}<PrintButtons name="{query.value.name} results - {audienceOf(query.value)}" />{/if}
      <Button icon={Download} to={{ screen: 'export', assignmentId }}>Export</Button>
    {/snippet}
    <Loaded {query} waiting="Adding up the marks…">
      {#snippet children(grid)}
        {const columns = $derived(resultColumns(grid, cellActions))}
        <GridToolbar
          {view}
          route={{ screen: 'assignment-results', assignmentId }}
          students={grid.students}
          showsNames={!showsAnalysis}
        >
          {#snippet before()}
            <div class="parts" role="group" aria-label="Show">
              <button aria-pressed={!showsAnalysis} onclick={() => (showsAnalysis = false)}>Students</button>
              <button aria-pressed={showsAnalysis} onclick={() => (showsAnalysis = true)}>Analysis</button>
            </div>
          {/snippet}
        </GridToolbar>
        <!-- The printed report has both parts, whichever is on screen. -->
        <div class={{ 'print-only': !showsAnalysis }}>
          {#key grid}<Analysis {assignmentId} section={grid.section} missedAsZero={view.absentAsZero} />{/key}
        </div>
        <div class={['stack students', { 'print-only': showsAnalysis }]}>
          <MissingTotals {grid} {view} />
          <GridWithSearch
            label="Results"
            caption="{grid.name} · {audienceOf(grid)}"
            {columns}
            rows={grid.rows}
            {view}
            hidden={showsAnalysis}
          />
        </div>
      {/snippet}
    </Loaded>
  </Page>
</div>

{#if adjustedId !== undefined}
  <StudentPolicyDialog {assignmentId} studentId={adjustedId} onsaved={query.retry} onclose={closeDialog} />
{/if}

<style>
  .parts {
    display: flex;
    height: var(--control-height);
    margin-right: 0.5rem;
    padding: 2px;
    border-radius: var(--radius);
    border: 1px solid var(--line-strong);
    background: var(--surface);
  }
  .parts button {
    padding-inline: 1rem;
    border-radius: calc(var(--radius) - 2px);
    font-weight: 550;
  }
  [aria-pressed='true'] {
    background: var(--accent-soft);
    color: var(--accent);
  }
  /* So that the analysis can be handed on without the students' rows. */
  @media print {
    .students {
      break-before: page;
    }
  }
</style>
