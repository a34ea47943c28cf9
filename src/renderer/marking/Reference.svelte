<script lang="ts">
  import type { CoveredText } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Key from './Key.svelte';
  import { takeAsReference } from './commands';
  import type { Review } from './review.svelte';

  /** `withoutCoverage` tells a reference that gets no `pieces` from one whose pieces are on their way. */
  let {
    review,
    withoutCoverage,
    pieces = [],
  }: { review: Review; withoutCoverage: boolean; pieces?: CoveredText[] } = $props();

  const { references } = $derived(review.open.sheet.question);
  const missing = $derived(pieces.filter(({ state }) => state === 'missing').map(({ text }) => text));
</script>

<section aria-label="Reference">
  {#if references.length === 0 && review.isPack}
    <h3>Reference</h3>
    <p class="small">The lead has given none.</p>
  {:else if references.length === 0}
    <h3>Reference</h3>
    <div class="row">
      <p class="small">None yet. With one, the grader suggests marks.</p>
      <Button size="small" onclick={() => (review.dialog = { name: 'question' })}>Type one<Key name="E" /></Button>
      <Button size="small" onclick={() => review.run(takeAsReference)}>Use this answer<Key name="R" /></Button>
    </div>
  {:else}
    <div class="row">
      <h3>{references.length > 1 && pieces.length > 0 ? `Closest of ${references.length} references` : 'Reference'}</h3>
      {#if !withoutCoverage}
        <p class="legend muted" aria-hidden="true">
          <span class="covered">covered</span> <span class="missing">missing</span>
        </p>
      {/if}
    </div>
    <p dir="auto">
      {#each pieces as { text, state }, index (index)}<span class={state}>{text}</span>{:else}{references[0]}{/each}
    </p>
    {#if missing.length > 0}<p class="visually-hidden">Missing: {missing.join(', ')}</p>{/if}
  {/if}
</section>

<style>
  section {
    position: relative;
  }
  p[dir] {
    margin-top: 0.15rem;
    font-size: 0.9375rem;
    white-space: pre-line;
  }
  .legend {
    margin-left: auto;
    font-size: var(--font-tiny);
  }
  .legend span {
    margin-left: 0.2rem;
    padding-inline: 0.2rem;
  }
  .covered {
    background: var(--good-soft);
    color: var(--good);
    text-decoration: underline solid 1px;
    text-underline-offset: 0.2em;
  }
  .missing {
    border-radius: 3px;
    outline: 1px dashed;
    color: var(--danger);
  }
</style>
