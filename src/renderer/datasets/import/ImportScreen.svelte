<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import EmptyState from '../../components/EmptyState.svelte';
  import Page from '../../components/Page.svelte';
  import { workspace } from '../../shared/workspace.svelte';
  import ImportButton from './ImportButton.svelte';
  import Preview from './Preview.svelte';

  let { id }: { id: string } = $props();

  const job = $derived(workspace.jobs.filter((job) => job.kind === 'import').find((job) => job.id === id));
</script>

{#if job}
  <!-- Changing an option starts a new job on the same files, and must not clear the screen. -->
  {#key job.paths.join('\n')}<Preview {job} />{/key}
{:else}
  <Page title="Import" back={{ label: 'Data sets', to: { screen: 'datasets' } }}>
    <EmptyState icon={FileUp} title="This import has ended" text="It was stored or discarded.">
      <ImportButton />
    </EmptyState>
  </Page>
{/if}
