<script lang="ts">
  import { Plus, X } from '@lucide/svelte';
  import { tick } from 'svelte';
  import type { KeyPoint } from '../../api/types';
  import { sumPoints } from '../../classroom/points';
  import Button from '../components/Button.svelte';

  interface Props {
    rubric: KeyPoint[];
    /** Of the question. */
    points: number;
    /** The letters that the review screen has no other use for. */
    keys: string[];
  }

  let { rubric = $bindable(), points, keys }: Props = $props();
  let list: HTMLElement;

  const free = $derived(keys.filter((letter) => !rubric.some(({ key }) => key === letter)));
  const total = $derived(sumPoints(rubric.map((keyPoint) => keyPoint.points)));

  /** Rounds the running total, so that thirds still add up to the whole. */
  function scale(): void {
    const upTo = (count: number): number => {
      const fraction = sumPoints(rubric.slice(0, count).map((keyPoint) => keyPoint.points)) / total;
      return fraction >= 1 ? points : Math.min(points, Number((fraction * points).toFixed(2)));
    };
    rubric = rubric.map((keyPoint, place) => ({ ...keyPoint, points: sumPoints([upTo(place + 1), -upTo(place)]) }));
  }

  async function add(): Promise<void> {
    const newPoints = Math.min(1, total < points ? sumPoints([points, -total]) : points);
    rubric = [...rubric, { id: crypto.randomUUID(), text: '', points: newPoints, key: free[0] }];
    await tick();
    list.lastElementChild?.querySelector('input')?.focus();
  }
</script>

<div class="rubric" role="group" aria-label="Rubric">
  <div class="top apart">
    <span class="small">Rubric</span>
    <Button size="small" variant="quiet" icon={Plus} disabled={free.length === 0} onclick={add}>Add a key point</Button>
  </div>
  {#if rubric.length > 0}
    <div class="line muted" aria-hidden="true">
      <p class="tiny">Key point</p>
      <p class="tiny">Points</p>
      <p class="tiny">Key</p>
    </div>
  {/if}
  <div class="rubric" bind:this={list}>
    {#each rubric as keyPoint, place (keyPoint.id)}
      <div class="line">
        <input aria-label="Key point {place + 1}" required bind:value={keyPoint.text} />
        <input
          aria-label="Points for key point {place + 1}"
          type="number"
          min="0"
          step="any"
          required
          bind:value={keyPoint.points}
        />
        <select aria-label="Key for key point {place + 1}" bind:value={keyPoint.key}>
          {#each [keyPoint.key, ...free] as key (key)}<option value={key}>{key.toUpperCase()}</option>{/each}
        </select>
        <Button
          variant="quiet"
          icon={X}
          label="Remove key point {place + 1}"
          onclick={() => (rubric = rubric.toSpliced(place, 1))}
        />
      </div>
    {/each}
  </div>
  <p class="tiny muted">
    {#if rubric.length === 0}
      Optional. While marking, you tick each key point with its letter, and the points add up.
    {:else if total < points}
      The key points add up to {total}, so ticking them all earns less than the question’s {points}.
    {:else}
      The key points add up to {total}. An answer earns at most {points}.
    {/if}
    {#if total > 0 && points > 0 && total !== points}<button type="button" class="link" onclick={scale}>
        Scale them to {points}
      </button>{/if}
  </p>
</div>

<style>
  .rubric {
    display: grid;
    gap: 0.3rem;
  }
  .top {
    align-items: baseline;
    font-weight: 550;
  }
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 5rem 4rem var(--control-height);
    gap: 0.4rem;
  }
</style>
