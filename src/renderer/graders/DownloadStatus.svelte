<!-- A grader's download in one line: how far it is, or why it stopped. -->
<script lang="ts">
  import type { ModelDownloadJob } from '../../api/types';
  import Button from '../components/Button.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import { isActive } from '../shared/jobs';

  let { job }: { job: ModelDownloadJob } = $props();
</script>

{#if isActive(job)}
  <span class="muted downloading">Downloading {job.name}</span>
  <div class="progress"><ProgressBar fraction={job.fraction || null} label="Downloading {job.name}" /></div>
  <Button size="small" variant="quiet" label="Cancel the download" onclick={() => api.jobs.cancel({ id: job.id })}>
    Cancel
  </Button>
{:else}
  <div class="stopped beside">
    <span role="alert">
      {job.name} was not downloaded. {job.error ?? 'Tracemark was closed first.'}
    </span>
    <Button size="small" onclick={() => api.jobs.resume({ id: job.id })}>{job.error ? 'Try again' : 'Resume'}</Button>
    <Button size="small" variant="quiet" onclick={() => api.jobs.dismiss({ id: job.id })}>Not now</Button>
  </div>
{/if}

<style>
  .progress {
    width: 5rem;
  }
  .downloading {
    margin-left: 0.75rem;
  }
  .stopped {
    flex-basis: 100%;
    order: 1;
  }
  .stopped span {
    flex: 1;
    color: var(--warning);
    font-weight: 550;
  }
</style>
