<script lang="ts">
  import { CircleStop, Play } from '@lucide/svelte';
  import type { Job } from '../../api/types';
  import { api } from '../connection';
  import { isActive } from '../shared/jobs';
  import Button from './Button.svelte';

  let { job, size = 'medium' }: { job: Job; size?: 'small' | 'medium' } = $props();
</script>

{#if isActive(job)}
  <Button {size} icon={CircleStop} onclick={() => api.jobs.cancel({ id: job.id })}>Cancel</Button>
{:else if job.state !== 'done'}
  <Button {size} variant="quiet" onclick={() => api.jobs.dismiss({ id: job.id })}>Discard</Button>
  <!-- A textbook that could not be read would fail again. -->
  {#if job.kind !== 'textbook' || job.state !== 'failed'}
    <Button {size} icon={Play} onclick={() => api.jobs.resume({ id: job.id })}>Resume</Button>
  {/if}
{/if}
