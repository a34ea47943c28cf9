<script lang="ts">
  import { GraduationCap, Grid3x3 } from '@lucide/svelte';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import { type MasteryView, redirect } from '../shared/navigation.svelte';
  import ClassView from './ClassView.svelte';
  import NoModelYet from './NoModelYet.svelte';
  import { openSampleLog } from './quick-training';
  import { chooseSource } from './source';
  import SourcePicker from './SourcePicker.svelte';
  import StudentView from './StudentView.svelte';

  const view: MasteryView = $props();

  const { dataset, run, fold } = $derived(chooseSource(view));

  // Derived from plain values, so that paging and searching do not count as a change of source.
  const datasetId = $derived(dataset?.id);
  const runId = $derived(run?.id);
  const source = $derived(datasetId && runId && fold ? { datasetId, runId, fold } : undefined);
  const caption = $derived(
    run?.datasetId === datasetId ? `${run?.name}, fold ${fold}` : `${dataset?.name}, by ${run?.name}, fold ${fold}`,
  );
</script>

{#snippet useClass()}
  <UseClassButton kind="data set" oncopy={(datasetId) => redirect({ screen: 'mastery', datasetId })} />
{/snippet}

{#if source && view.position !== undefined}
  <StudentView {source} {view} {caption} position={view.position} />
{:else}
  <Page title="Model mastery">
    {#snippet actions()}
      {#if dataset}<SourcePicker {dataset} {run} {fold} />{@render useClass()}{/if}
    {/snippet}
    {#if dataset}
      {#if source}
        {#key datasetId}<ClassView {source} {view} {caption} />{/key}
      {:else}
        <NoModelYet {dataset} />
      {/if}
    {:else}
      <EmptyState
        icon={Grid3x3}
        title="No data set to show yet"
        text="This shows what a trained model makes of each student. Use one of your classes, import a log, or look round the sample log."
      >
        <Button variant="primary" icon={GraduationCap} onclick={openSampleLog}>Open the sample log</Button>
        {@render useClass()}
        <ImportButton />
      </EmptyState>
    {/if}
  </Page>
{/if}
