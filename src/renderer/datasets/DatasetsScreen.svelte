<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import AddSampleButton from './AddSampleButton.svelte';
  import Catalogue from './Catalogue.svelte';
  import DatasetTable from './DatasetTable.svelte';
  import ImportButton from './import/ImportButton.svelte';
</script>

<Page
  title="Data sets"
  description="Logs of who answered what, and whether it was right. Drop files anywhere to import them."
>
  {#snippet actions()}
    {#if workspace.datasets.length > 0}
      {#if !workspace.datasets.some(({ source }) => source === 'sample')}<AddSampleButton />{/if}
      <ImportButton variant="primary" />
    {/if}
  {/snippet}

  {#if workspace.datasets.length > 0}
    <DatasetTable />
  {:else}
    <EmptyState
      icon={FileUp}
      title="Drop a log here"
      text="Any CSV, TSV or Excel table with a student, a skill and a result in each row. ASSISTments, DataShop, EdNet, pyKT and pyBKT files are recognised."
    >
      <ImportButton variant="primary" />
      <AddSampleButton />
    </EmptyState>
  {/if}
  <Catalogue />
</Page>
