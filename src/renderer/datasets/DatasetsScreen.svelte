<script lang="ts">
  import { FileUp, GraduationCap } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import ImportButton from './import/ImportButton.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Catalogue from './Catalogue.svelte';
  import DatasetTable from './DatasetTable.svelte';
  import { addSample, isSample } from './sample-class';
</script>

<Page
  title="Data sets"
  description="Logs of who answered what, and whether it was right. Drop files anywhere to import them."
>
  {#snippet actions()}
    {#if workspace.datasets.length > 0}
      {#if !workspace.datasets.some(isSample)}
        <Button icon={GraduationCap} onclick={addSample}>Add the sample class</Button>
      {/if}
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
      <Button icon={GraduationCap} onclick={addSample}>Add the sample class</Button>
    </EmptyState>
  {/if}
  <Catalogue />
</Page>
