<script lang="ts">
  import Card from '../components/Card.svelte';
  import JobControls from '../components/JobControls.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { routeOf, statusOf } from '../shared/jobs';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const jobs = $derived(workspace.jobs.filter((job) => job.kind === 'training' && job.state !== 'done'));
</script>

{#if jobs.length > 0}
  <Card title="Unfinished jobs" flush>
    <ul>
      {#each jobs as job (job.id)}
        <li>
          <div class="about">
            <button class="link" onclick={() => navigate(routeOf(job))}>{job.name}</button>
            <p class={['small', job.error ? 'failed' : 'muted']}>{statusOf(job)}{job.error ? `: ${job.error}` : ''}</p>
          </div>
          <div class="progress"><ProgressBar fraction={job.fraction} label={job.name} /></div>
          <div class="row"><JobControls {job} size="small" /></div>
        </li>
      {/each}
    </ul>
  </Card>
{/if}

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.5rem 1.5rem;
    padding: 0.625rem 1.25rem;
    border-top: 1px solid var(--line);
  }
  .about {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  .progress {
    flex: 0 1 12rem;
  }
  .row {
    justify-content: end;
    min-width: 10.5rem;
  }
  .failed {
    color: var(--danger);
  }
</style>
