<script lang="ts">
  import type { Job } from '../../api/types';
  import { routeOf, statusOf } from '../shared/jobs';
  import { currentRoute, navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import Card from './Card.svelte';
  import JobControls from './JobControls.svelte';
  import ProgressBar from './ProgressBar.svelte';

  let { kinds, title = 'Unfinished jobs' }: { kinds: Job['kind'][]; title?: string } = $props();

  const jobs = $derived(workspace.jobs.filter((job) => kinds.includes(job.kind) && job.state !== 'done'));
</script>

{#if jobs.length > 0}
  <Card {title} flush>
    <ul>
      {#each jobs as job (job.id)}
        <li class="row card-row">
          <div class="about">
            {#if routeOf(job).screen === currentRoute().screen}
              <strong>{job.name}</strong>
            {:else}
              <button class="link" onclick={() => navigate(routeOf(job))}>{job.name}</button>
            {/if}
            <p class={['small', job.error ? 'failed' : 'muted']}>{statusOf(job)}{job.error ? `: ${job.error}` : ''}</p>
          </div>
          {#if job.state !== 'failed'}<div class="progress">
              <ProgressBar fraction={job.fraction} label={job.name} />
            </div>{/if}
          <div class="controls row"><JobControls {job} size="small" /></div>
        </li>
      {/each}
    </ul>
  </Card>
{/if}

<style>
  li {
    gap: 0.5rem 1.5rem;
  }
  .about {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  .progress {
    flex: 0 1 12rem;
  }
  .controls {
    justify-content: end;
    min-width: 10.5rem;
  }
  .failed {
    color: var(--danger);
  }
</style>
