<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import type { SavedFold } from '../../api/types';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import JobList from '../components/JobList.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import AddSampleButton from '../datasets/AddSampleButton.svelte';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import TrainingForm from './TrainingForm.svelte';

  let { datasetId, from }: { datasetId?: string; from?: SavedFold } = $props();

  const origin = new Query(async () =>
    from ? { run: await api.runs.get({ id: from.runId }), fold: from.fold } : null,
  );

  const dataset = $derived(
    workspace.datasets.find(({ id }) => id === datasetId) ??
      workspace.datasets.find(({ id }) => id !== origin.value?.run.datasetId) ??
      workspace.datasets.at(0),
  );
</script>

<Page
  title="Training"
  description="Train a model on part of a log, and test it on other students or on later responses."
>
  <JobList kinds={['training']} />
  {#if dataset && from}
    <Loaded query={origin}>
      {#snippet children(loaded)}
        {#if loaded}<TrainingForm datasetId={dataset.id} origin={loaded} />{/if}
      {/snippet}
    </Loaded>
  {:else if dataset}
    <TrainingForm datasetId={dataset.id} />
  {:else}
    <EmptyState
      icon={Activity}
      title="Nothing to train on yet"
      text="Use one of your classes, import a log, or try the sample log."
    >
      <ImportButton variant="primary" />
      <UseClassButton kind="data set" />
      <AddSampleButton />
    </EmptyState>
  {/if}
</Page>
