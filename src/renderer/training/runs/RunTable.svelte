<script lang="ts">
  import type { RunSummary } from '../../../api/types';
  import { formatScore } from '../../../common/format-score';
  import Badge from '../../components/Badge.svelte';
  import StoredTable from '../../components/StoredTable.svelte';
  import { api } from '../../connection';
  import { dateTime, UNDEFINED_AUC } from '../../shared/format';
  import { workspace } from '../../shared/workspace.svelte';

  let { runs }: { runs: RunSummary[] } = $props();
</script>

<StoredTable
  label="Runs"
  rows={runs}
  about={({ model, datasetName, createdAt }) =>
    [workspace.modelTitle(model), datasetName ?? 'Deleted data set', dateTime(createdAt)].join(' · ')}
  figures={{
    Folds: ({ folds }) => String(folds.length),
    AUC: ({ auc }) => formatScore(auc),
    Accuracy: ({ accuracy }) => formatScore(accuracy),
    'Log loss': ({ logLoss }) => formatScore(logLoss),
  }}
  opens={({ id }) => ({ screen: 'run', id })}
  commands={api.runs}
  consequence="Its results, predictions and models are removed."
>
  {#snippet badge({ protocol })}
    <Badge title={workspace.protocol(protocol)?.description}>{protocol} protocol</Badge>
  {/snippet}
  {#snippet footnote({ aucSpread, withoutCopies }, heading)}
    {#if heading === 'AUC' && aucSpread !== null}<p class="muted small">± {formatScore(aucSpread)}</p>{/if}
    {#if heading === 'AUC' && withoutCopies}<p class="muted small">
        {formatScore(withoutCopies.auc)} without copies
      </p>{/if}
  {/snippet}
</StoredTable>
{#if runs.some(({ auc }) => auc === null)}<p class="muted small card-row">{UNDEFINED_AUC}</p>{/if}
