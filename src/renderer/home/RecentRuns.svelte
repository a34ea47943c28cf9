<script lang="ts">
  import { ChartSpline, Radar } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import { dateTime } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';

  const SHOWN = 3;
</script>

<ul>
  {#each workspace.runs.slice(0, SHOWN) as { id, name, createdAt, datasetId } (id)}
    <li class="card-row row">
      <p><strong>{name}</strong> <span class="muted small">{dateTime(createdAt)}</span></p>
      {#if datasetId}
        <Button size="small" icon={Radar} to={{ screen: 'mastery', runId: id }}>Model mastery</Button>
      {/if}
      <Button size="small" icon={ChartSpline} to={{ screen: 'run', id }}>Scores</Button>
    </li>
  {/each}
</ul>

<style>
  p {
    flex: 1 1 14rem;
    overflow-wrap: anywhere;
  }
  strong {
    margin-right: 0.5rem;
  }
</style>
