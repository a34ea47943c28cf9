<script lang="ts">
  import { X } from '@lucide/svelte';
  import type { KeyPoint } from '../../api/types';
  import Button from '../components/Button.svelte';

  interface Props {
    entry: KeyPoint;
    /** Such as "key point 2". */
    name: string;
    isDeduction: boolean;
    freeKeys: string[];
    onremove: () => void;
  }

  let { entry = $bindable(), name, isDeduction, freeKeys, onremove }: Props = $props();

  /** A deduction's box shows what it takes off. An empty box holds null. */
  const signed = (points: number): number => (isDeduction && points ? -points : points);

  function setPoints(typed: number): void {
    if (isDeduction) entry.comment ??= '';
    entry.points = isDeduction && typed ? -Math.abs(typed) : typed;
  }
</script>

<div class="line" data-entry={entry.id}>
  <input aria-label={name[0].toUpperCase() + name.slice(1)} dir="auto" required bind:value={entry.text} />
  <input
    aria-label="Points {isDeduction ? 'off ' : ''}for {name}"
    type="number"
    min="0"
    step="any"
    required
    bind:value={() => signed(entry.points), setPoints}
  />
  <select aria-label="Key for {name}" bind:value={entry.key}>
    {#each [entry.key, ...freeKeys] as key (key)}<option value={key}>{key.toUpperCase()}</option>{/each}
  </select>
  <Button variant="quiet" icon={X} label="Remove {name}" onclick={onremove} />
  {#if isDeduction}
    <div class="comment beside">
      <span class="tiny muted" aria-hidden="true">Comment</span><input
        aria-label="Comment for {name}"
        placeholder="Optional. The student sees it"
        dir="auto"
        maxlength="2000"
        bind:value={entry.comment}
      />
    </div>
  {/if}
</div>

<style>
  .line {
    display: grid;
    grid-template-columns: var(--rubric-columns);
    gap: 0.3rem 0.4rem;
  }
  .comment {
    grid-column: 1 / 4;
  }
  .comment span {
    flex: none;
  }
</style>
