<script lang="ts">
  import { Download, Redo2, Undo2 } from '@lucide/svelte';
  import { onDestroy } from 'svelte';
  import type { PointsGrid } from '../../api/types';
  import { pointsIn } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import type { Reasons } from '../scripts/reasons.svelte';
  import StandingReason from '../scripts/StandingReason.svelte';
  import AddQuestions from './AddQuestions.svelte';
  import { Grid } from './grid.svelte';
  import PointsTable from './PointsTable.svelte';

  let { data, reasons }: { data: PointsGrid; reasons: Reasons } = $props();

  // svelte-ignore state_referenced_locally
  const grid = new Grid(data, reasons);
  const { id, name, questions, hasLeftOut } = $derived(grid.data);
  const question = $derived(questions[grid.place.column]);

  onDestroy(() => grid.commit());
</script>

<Page title="Enter points" back={{ label: name, to: { screen: 'assignment', id } }}>
  {#snippet actions()}
    <SectionPicker students={grid.data.rows} value={grid.section} onchange={(section) => grid.filterBy(section)} />
    <Button variant="quiet" icon={Undo2} label="Undo" onclick={() => grid.retrace('undo')} />
    <Button variant="quiet" icon={Redo2} label="Redo" onclick={() => grid.retrace('redo')} />
    <AddQuestions assignment={grid.data} onadded={() => grid.change()} />
    <Button icon={Download} to={{ screen: 'export', assignmentId: id }}>Export</Button>
  {/snippet}

  {#if grid.data.rows.length === 0}
    <Notice>This class has no students yet. Add a roster on the class’s screen.</Notice>
  {:else}
    <div class="apart">
      <p class="truncate" dir="auto">
        <strong>Q{grid.place.column + 1}</strong>
        <span class="muted">· {pointsIn(question.points)}</span>
        {question.text}
      </p>
      <p class="muted small message" role="status">{grid.message}</p>
    </div>
    <StandingReason {reasons} />
    <PointsTable {grid} />
    <p class="muted small">
      Enter saves and moves down, and Tab across. An empty cell is not a 0, and “abs” is absent. You can paste a block
      of cells. Escape goes to the student’s buttons.
      {#if hasLeftOut}The totals include the LMS’s points for questions that were left out.{/if}
    </p>
  {/if}
</Page>

<style>
  .message {
    flex: none;
    max-width: 50%;
  }
</style>
