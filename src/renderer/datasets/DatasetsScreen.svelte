<script lang="ts">
  import { FileUp } from '@lucide/svelte';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Card from '../components/Card.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Page from '../components/Page.svelte';
  import StoredTable from '../components/StoredTable.svelte';
  import { api } from '../connection';
  import { dateTime, percent, whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import AddSampleButton from './AddSampleButton.svelte';
  import Catalogue from './Catalogue.svelte';
  import ImportButton from './import/ImportButton.svelte';
</script>

{#snippet useClass()}<UseClassButton kind="data set" oncopy={(id) => navigate({ screen: 'dataset', id })} />{/snippet}

<Page
  title="Data sets"
  description="Logs of who answered what, and whether it was right. Drop files anywhere to import them."
>
  {#snippet actions()}
    {#if workspace.datasets.length > 0}
      {#if !workspace.datasets.some(({ source }) => source === 'sample')}<AddSampleButton />{/if}
      {@render useClass()}
      <ImportButton variant="primary" />
    {/if}
  {/snippet}

  {#if workspace.datasets.length > 0}
    <Card title="Your data sets" flush>
      <StoredTable
        label="Your data sets"
        rows={workspace.datasets}
        about={({ formatTitle, createdAt }) => `${formatTitle} · ${dateTime(createdAt)}`}
        figures={{
          Interactions: ({ counts }) => whole(counts.interactions),
          Students: ({ counts }) => whole(counts.students),
          Skills: ({ counts }) => whole(counts.skills),
          Right: ({ counts }) => percent(counts.correct / counts.interactions),
        }}
        opens={({ id }) => ({ screen: 'dataset', id })}
        trains={({ id }) => ({ screen: 'training', datasetId: id })}
        commands={api.datasets}
        consequence="Its interactions are removed from Tracemark. Your original files stay, and so do the runs made from it, with their models and predictions."
      />
    </Card>
  {:else}
    <EmptyState
      icon={FileUp}
      title="Drop a log here"
      text="Any CSV, TSV or Excel table with a student, a skill and a result in each row. ASSISTments, DataShop, EdNet, pyKT and pyBKT files are recognised."
    >
      <ImportButton variant="primary" />
      {@render useClass()}
      <AddSampleButton />
    </EmptyState>
  {/if}
  <Catalogue />
</Page>
