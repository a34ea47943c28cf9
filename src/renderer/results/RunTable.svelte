<script lang="ts">
  import type { RunSummary } from '../../api/types';
  import Badge from '../components/Badge.svelte';
  import RenameDelete from '../components/RenameDelete.svelte';
  import Scroller from '../components/Scroller.svelte';
  import { api } from '../connection';
  import { dateTime, score, UNDEFINED_AUC } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  let { runs }: { runs: RunSummary[] } = $props();
</script>

<Scroller label="Runs">
  <table class="table">
    <thead>
      <tr>
        <th>Run</th>
        <th>Protocol</th>
        <th class="number">Folds</th>
        <th class="number">AUC</th>
        <th class="number">Accuracy</th>
        <th class="number">Log loss</th>
        <th><span class="visually-hidden">Actions</span></th>
      </tr>
    </thead>
    <tbody>
      {#each runs as run (run.id)}
        <tr>
          <th scope="row" class="name">
            <button class="link" onclick={() => navigate({ screen: 'run', id: run.id })}>{run.name}</button>
            <p class="muted small">
              {workspace.modelTitle(run.model)} · {run.datasetName ?? 'Deleted data set'} · {dateTime(run.createdAt)}
            </p>
          </th>
          <td><Badge title={workspace.protocol(run.protocol)?.description}>{run.protocol}</Badge></td>
          <td class="number">{run.folds.length}</td>
          <td class="number">
            <strong>{score(run.auc)}</strong>
            {#if run.aucSpread !== null}<p class="muted small">± {score(run.aucSpread)}</p>{/if}
          </td>
          <td class="number">{score(run.accuracy)}</td>
          <td class="number">{score(run.logLoss)}</td>
          <td class="actions">
            <RenameDelete
              subject={run}
              commands={api.runs}
              consequence="Its results, predictions and models are removed."
            />
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>
{#if runs.some(({ auc }) => auc === null)}<p class="note muted small">{UNDEFINED_AUC}</p>{/if}

<style>
  .note {
    padding: 0.625rem 1.25rem;
    border-top: 1px solid var(--line);
  }
</style>
