<script lang="ts">
  import { GraduationCap, Grid3x3 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import ImportButton from '../datasets/import/ImportButton.svelte';
  import type { MasteryView } from '../shared/navigation.svelte';
  import ClassView from './ClassView.svelte';
  import NoModelYet from './NoModelYet.svelte';
  import { openSampleClass } from './quick-training';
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

{#if source && view.position !== undefined}
  <StudentView {source} {view} {caption} position={view.position} />
{:else}
  <Page title="Mastery">
    {#snippet actions()}
      {#if dataset}<SourcePicker {dataset} {run} {fold} />{/if}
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
        title="No class to show yet"
        text="Look round the sample class, or import your own class’s results."
      >
        <Button variant="primary" icon={GraduationCap} onclick={openSampleClass}>Open the sample class</Button>
        <ImportButton />
      </EmptyState>
    {/if}
  </Page>
{/if}
