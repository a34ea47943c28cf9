<script lang="ts">
  import type { DatasetSummary, RunSummary } from '../../api/types';
  import Select from '../components/Select.svelte';
  import { choicesOf } from '../shared/choices';
  import { dateTime } from '../shared/format';
  import { redirect } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { dataset, run, fold }: { dataset: DatasetSummary; run?: RunSummary; fold?: number } = $props();

  const runs = $derived([
    ...(run ? [] : [{ value: undefined, label: 'None made from this data set' }]),
    ...workspace.runs.map(({ id, name, createdAt }) => ({ value: id, label: `${name} (${dateTime(createdAt)})` })),
  ]);
</script>

<div>
  <Select
    label="Data set"
    value={dataset.id}
    choices={choicesOf(workspace.datasets)}
    onchange={(datasetId) => redirect({ screen: 'mastery', datasetId })}
  />
  {#if workspace.runs.length > 0}
    <Select
      label="Model from the run"
      value={run?.id}
      choices={runs}
      onchange={(runId) => redirect({ screen: 'mastery', datasetId: dataset.id, runId })}
    />
  {/if}
  {#if run && run.folds.length > 1}
    <Select
      label="Fold"
      value={fold}
      choices={run.folds.map((value) => ({ value, label: `${value}` }))}
      onchange={(fold) => redirect({ screen: 'mastery', datasetId: dataset.id, runId: run.id, fold })}
    />
  {/if}
</div>

<style>
  div {
    display: flex;
    gap: 0.75rem;
    font-size: var(--font-small);
  }
  div > :global(*) {
    min-width: 4rem;
    max-width: 22rem;
  }
</style>
