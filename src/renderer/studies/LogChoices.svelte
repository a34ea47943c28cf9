<script lang="ts">
  import type { StudyPlan } from '../../api/types';
  import { countOf } from '../../common/wording';
  import UseClassButton from '../class-copies/UseClassButton.svelte';
  import Card from '../components/Card.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import TestFromField from '../training/TestFromField.svelte';
  import type { StudyForm } from './form.svelte';

  let { form = $bindable(), plan }: { form: StudyForm; plan?: StudyPlan } = $props();

  function toggle(id: string): void {
    form.logs = form.logs.some((log) => log.id === id)
      ? form.logs.filter((log) => log.id !== id)
      : [...form.logs, { id, protocol: form.protocol }];
  }

  /** The copy may have replaced one that was chosen. */
  function choose(id: string): void {
    form.restore(form.values);
    if (!form.logs.some((log) => log.id === id)) toggle(id);
  }
</script>

<Card
  title="Data sets"
  description="Each is a column. Every model gets the same folds, and is scored on the same responses."
>
  {#snippet actions()}<UseClassButton kind="data set" size="small" oncopy={choose} />{/snippet}
  {#each workspace.datasets as { id, name, counts } (id)}
    {const place = $derived(form.logs.findIndex((log) => log.id === id))}
    <div class="row apart">
      <label class="check">
        <input type="checkbox" checked={place >= 0} onchange={() => toggle(id)} />
        <span class="wraps">{name}</span>
        <span class="muted small">{countOf(counts.interactions, 'interaction')}</span>
      </label>
      {#if place >= 0}
        {const automatic = $derived(form.logs[place].protocol ? undefined : plan?.logs[place]?.protocol)}
        <select aria-label="Protocol for {name}" bind:value={form.logs[place].protocol}>
          <option value={undefined}>Automatic protocol{automatic ? ` (${automatic})` : ''}</option>
          {#each workspace.protocols as protocol (protocol.name)}
            <option value={protocol.name}>{protocol.title}</option>
          {/each}
        </select>
      {/if}
    </div>
    {#if place >= 0}
      {#if workspace.protocol(form.logs[place].protocol)?.byTime}
        <div class="split"><TestFromField of={name} bind:value={form.logs[place].testFrom} /></div>
      {:else if plan?.logs[place]?.useGivenSplit || form.logs[place].seededFolds}
        <label class="check split">
          <input type="checkbox" bind:checked={form.logs[place].seededFolds} />
          Make seeded folds of {name}, in place of its own split
        </label>
      {/if}
    {/if}
  {/each}
</Card>

<style>
  .row {
    min-height: 2.5rem;
  }
  .split {
    margin-left: 1.6rem;
    max-width: 32rem;
  }
  select {
    width: min(16rem, 100%);
  }
</style>
