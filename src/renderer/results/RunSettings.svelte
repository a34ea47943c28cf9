<script lang="ts">
  import type { RunResult } from '../../api/types';
  import Card from '../components/Card.svelte';
  import { duration } from '../shared/format';
  import { workspace } from '../shared/workspace.svelte';

  let { result }: { result: RunResult } = $props();

  const schemas = $derived(workspace.models.find(({ name }) => name === result.model)?.settings.properties ?? {});
  const entries = $derived([
    ...Object.entries(result.settings).map(([name, value]) => {
      const schema = schemas[name];
      return { label: schema?.title ?? name, value, usual: schema?.default === value ? undefined : schema?.default };
    }),
    { label: 'Seed', value: result.seed, usual: undefined },
    { label: 'Device', value: result.device, usual: undefined },
    { label: 'Time taken', value: duration(result.seconds), usual: undefined },
  ]);
</script>

<Card title="Settings">
  <dl class="small">
    {#each entries as { label, value, usual }, index (index)}
      <div>
        <dt class="muted">{label}</dt>
        <dd>
          {#if usual === undefined}{value}{:else}<span class="muted">(default {usual})</span>
            <strong>{value}</strong>{/if}
        </dd>
      </div>
    {/each}
  </dl>
</Card>

<style>
  dl {
    columns: 16rem;
    column-gap: 2.5rem;
  }
  div {
    display: flex;
    justify-content: space-between;
    gap: 1rem;
    padding-block: 0.35rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }
</style>
