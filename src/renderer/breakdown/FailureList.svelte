<script lang="ts">
  import type { Breakdown } from '../../api/types';
  import { failuresOf, noFailuresText } from '../../breakdown/wording';
  import Pager from '../components/Pager.svelte';

  let { breakdown }: { breakdown: Breakdown } = $props();

  const PAGE_SIZE = 5;
  let offset = $state(0);
  const failures = $derived(failuresOf(breakdown));
</script>

{#if failures.length === 0}
  <p>{noFailuresText(breakdown)}</p>
{:else}
  <ul aria-label="Findings">
    {#each failures.slice(offset, offset + PAGE_SIZE) as { where, what }, index (index)}
      <li><strong>{where}.</strong> {what}</li>
    {/each}
  </ul>
  <Pager thing="finding" total={failures.length} size={PAGE_SIZE} bind:offset />
{/if}
{#if breakdown.notes.length > 0}<p class="muted small">{breakdown.notes.join(' ')}</p>{/if}

<style>
  ul {
    display: grid;
    gap: 0.3rem;
    margin: 0;
    padding-left: 1.2rem;
    list-style: disc;
    overflow-wrap: anywhere;
  }
</style>
