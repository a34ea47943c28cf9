<script lang="ts">
  import { pointsIn } from '../classes/wording';
  import Badge from '../components/Badge.svelte';
  import Key from './Key.svelte';
  import { tick, ticksOfRow } from './commands';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';

  let { review, row }: { review: Review; row: Row } = $props();

  const { rubric } = $derived(review.open.sheet.question);
  const ticks = $derived(ticksOfRow(row));
  const ticked = $derived(ticks?.made ?? []);
</script>

{#if rubric.length > 0}
  <section aria-label="Key points">
    <h3>Key points</h3>
    {#each rubric as keyPoint (keyPoint.id)}
      <label class="check">
        <Key name={keyPoint.key.toUpperCase()} />
        <input
          type="checkbox"
          bind:checked={() => ticked.includes(keyPoint.id), () => review.run((open) => tick(open, keyPoint))}
        />
        <span dir="auto">{keyPoint.text} <span class="muted small">{pointsIn(keyPoint.points)}</span></span>
        {#if ticks && !ticked.includes(keyPoint.id) && !ticks.missing.includes(keyPoint.id)}<Badge tone="warning">
            Not judged
          </Badge>{/if}
      </label>
    {/each}
  </section>
{/if}

<style>
  label {
    display: flex;
    min-height: 1.6rem;
  }
</style>
