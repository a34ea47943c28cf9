<script lang="ts">
  import { ChartSpline, Grid3x3 } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { dateTime } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { workspace } from '../shared/workspace.svelte';

  const SHOWN = 3;
</script>

<ul>
  {#each workspace.runs.slice(0, SHOWN) as { id, name, createdAt, datasetId } (id)}
    <li class="row">
      <p><strong>{name}</strong> <span class="muted small">{dateTime(createdAt)}</span></p>
      {#if datasetId}
        <Button size="small" icon={Grid3x3} onclick={() => navigate({ screen: 'mastery', runId: id })}>Mastery</Button>
      {/if}
      <Button size="small" icon={ChartSpline} onclick={() => navigate({ screen: 'run', id })}>Results</Button>
    </li>
  {/each}
</ul>

<style>
  li {
    padding: 0.625rem 1.25rem;
    border-top: 1px solid var(--line);
  }
  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 0.5rem;
  }
</style>
