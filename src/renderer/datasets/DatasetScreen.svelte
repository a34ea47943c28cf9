<script lang="ts">
  import { Activity, Grid3x3 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import Report from './import/Report.svelte';
  import PredictFromFile from '../training/runs/PredictFromFile.svelte';
  import RunTable from '../training/runs/RunTable.svelte';
  import { dateTime } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { id }: { id: string } = $props();

  const dataset = new Query(() => api.datasets.get({ id }));
  const runs = $derived(workspace.runs.filter((run) => run.datasetId === id));
</script>

<Page
  title={dataset.value?.name ?? 'Data set'}
  description={dataset.value && `Stored ${dateTime(dataset.value.createdAt)}`}
  back={{ label: 'Data sets', to: { screen: 'datasets' } }}
>
  {#snippet actions()}
    {#if dataset.value}
      <Button icon={Grid3x3} to={{ screen: 'mastery', datasetId: id }}>See mastery</Button>
      <Button variant="primary" icon={Activity} to={{ screen: 'training', datasetId: id }}>Train</Button>
    {/if}
  {/snippet}
  <Loaded query={dataset}>
    {#snippet children({ report, name })}
      <Report {report} {name} lines={(page) => api.datasets.changedLines({ id, ...page })} />
      {#if runs.length > 0}<Card title="Runs" flush><RunTable {runs} /></Card>{/if}
      <PredictFromFile datasetId={id} {name} />
    {/snippet}
  </Loaded>
</Page>
