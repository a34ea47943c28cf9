<script lang="ts">
  import { Activity, ChartSpline, Download } from '@lucide/svelte';
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import EmptyState from '../../components/EmptyState.svelte';
  import Notice from '../../components/Notice.svelte';
  import Page from '../../components/Page.svelte';
  import { saveCsv } from '../../shared/save';
  import { workspace } from '../../shared/workspace.svelte';
  import RunTable from './RunTable.svelte';

  const runs = $derived(workspace.runs);

  function save(): void {
    saveCsv('Runs', [
      [
        ...['run', 'data_set', 'model', 'protocol', 'folds'],
        ...['auc', 'auc_spread', 'accuracy', 'log_loss', 'auc_without_copies'],
      ],
      ...runs.map((run) => [
        ...[run.name, run.datasetName, run.model, run.protocol, run.folds.join(' ')],
        ...[run.auc ?? 'undefined', run.aucSpread, run.accuracy, run.logLoss, run.withoutCopies?.auc ?? null],
      ]),
    ]);
  }
</script>

{#snippet train()}
  <Button variant="primary" icon={Activity} to={{ screen: 'training' }}>New run</Button>
{/snippet}

<Page title="Runs" description="Every figure is a mean over folds, measured on test students whom the model never saw.">
  {#snippet actions()}
    {#if runs.length > 0}
      <Button icon={Download} onclick={save}>Save as CSV</Button>
      {@render train()}
    {/if}
  {/snippet}

  {#if runs.length > 0}
    <Card title="Your runs" flush><RunTable {runs} /></Card>
    {#if runs.some(({ protocol }) => protocol !== runs[0].protocol)}
      <Notice>These runs use different protocols, which score different responses. Compare only within one.</Notice>
    {/if}
  {:else}
    <EmptyState
      icon={ChartSpline}
      title="No runs yet"
      text="A finished run appears here with its AUC, accuracy, log loss, ROC curve and calibration."
    >
      {@render train()}
    </EmptyState>
  {/if}
</Page>
