<script lang="ts">
  import ProgressBar from '../components/ProgressBar.svelte';
  import { isActive, routeOf, statusOf } from '../shared/jobs';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  // An import that is done still waits for the user. A cancelled job does not.
  const jobs = $derived(
    workspace.jobs.filter((job) => job.state !== 'cancelled' && (job.state !== 'done' || job.kind === 'import')),
  );
</script>

{#if jobs.length > 0}
  <ul aria-label="Jobs">
    {#each jobs as job (job.id)}
      <li>
        <button onclick={() => navigate(routeOf(job))}>
          <strong class="truncate" title={job.name}>{job.name}</strong>
          <span class={job.state === 'failed' ? 'failed' : 'muted'}>{statusOf(job)}</span>
        </button>
        {#if isActive(job)}<ProgressBar fraction={job.fraction} label={job.name} />{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 100%), 1fr));
    gap: 0.4rem;
    max-height: max(4.5rem, 100vh - 40rem);
    overflow-y: auto;
    scrollbar-width: thin;
    font-size: var(--font-tiny);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.25rem;
    padding: 0.4rem 0.65rem 0.5rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li:hover {
    border-color: var(--line-strong);
  }
  button {
    display: grid;
  }
  .failed {
    color: var(--danger);
    font-weight: 550;
  }
  @media (width < 54rem) {
    ul {
      order: 1;
      width: 100%;
      max-height: none;
    }
  }
</style>
