<script lang="ts">
  import { Activity } from '@lucide/svelte';
  import type { DatasetSummary } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import JobControls from '../components/JobControls.svelte';
  import Notice from '../components/Notice.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { explainError } from '../shared/format';
  import { isActive, statusOf } from '../shared/jobs';
  import { learnFrom, unfinishedTraining } from './quick-training';

  let { dataset }: { dataset: DatasetSummary } = $props();

  const job = $derived(unfinishedTraining(dataset.id));
  const responses = $derived(countOf(dataset.counts.interactions, 'response'));
  let refused = $state<{ datasetId: string; reason: string }>();

  async function learn(): Promise<void> {
    const datasetId = dataset.id;
    await learnFrom(dataset).catch((error) => (refused = { datasetId, reason: explainError(error) }));
  }
</script>

{#if job}
  {#if job.error}<Notice tone="danger" title="Learning failed">{job.error}</Notice>{/if}
  <EmptyState
    icon={Activity}
    title={isActive(job) ? `Learning from ${responses}` : 'Learning has stopped'}
    text="This happens only once. The class appears here when it is done, and you can use other screens meanwhile."
  >
    <div class="progress stack">
      <ProgressBar fraction={job.state === 'running' && job.fraction === 0 ? null : job.fraction} label="Learning" />
      <div class="row"><span class="muted">{statusOf(job)}</span><JobControls {job} size="small" /></div>
    </div>
  </EmptyState>
{:else}
  {#if refused?.datasetId === dataset.id}
    <Notice tone="danger" title="Tracemark cannot learn from this data set">{refused.reason}</Notice>
  {/if}
  <EmptyState
    icon={Activity}
    title="One step to go"
    text="To trace mastery, Tracemark first learns from the {responses} in this data set. There is nothing to set up."
  >
    <Button variant="primary" onclick={learn}>Learn from this data set</Button>
  </EmptyState>
{/if}

<style>
  .progress {
    width: min(24rem, 70vw);
  }
  span {
    margin-right: auto;
  }
</style>
