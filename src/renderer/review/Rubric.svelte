<script lang="ts">
  import { pointsIn } from '../classes/wording';
  import Key from './Key.svelte';
  import { givenTo, tick } from './marking';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';

  let { review, row }: { review: Review; row: Row } = $props();

  const { rubric } = $derived(review.open.sheet.question);
  const ticked = $derived(givenTo(row)?.keyPoints ?? []);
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
