<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import JobList from '../components/JobList.svelte';
  import Page from '../components/Page.svelte';
  import AddSampleButton from '../datasets/AddSampleButton.svelte';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import TrainingForm from './TrainingForm.svelte';

  let { datasetId }: { datasetId?: string } = $props();

  const dataset = $derived(workspace.datasets.find(({ id }) => id === datasetId) ?? workspace.datasets.at(0));
</script>

<Page title="Training" description="Train a model on some students, and test it on others that it has never seen.">
  <JobList kinds={['training']} />
  {#if dataset}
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
