<script lang="ts">
  import { isDeduction, keyPointsIn } from '../../classroom/points';
  import { worthOf } from '../classes/wording';
  import Badge from '../components/Badge.svelte';
  import Key from './Key.svelte';
  import { tick } from './commands';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';
  import { shownTicks } from './shown-ticks';

  let { review, row }: { review: Review; row: Row } = $props();

  const { rubric } = $derived(review.open.sheet.question);
  const parts = $derived(
    Object.entries({ 'Key points': keyPointsIn(rubric), Deductions: rubric.filter(isDeduction) }).filter(
      ([, entries]) => entries.length > 0,
    ),
  );
  const { ticks, proposed, sentences } = $derived(shownTicks(review.open, row));
  const ticked = $derived(ticks?.made ?? []);
  const hint = $derived.by(() => {
    if (review.open.blind) return 'Tick what it makes, then Enter. 3 if it makes none.';
    return proposed.length > 0 ? 'Enter takes these ticks. A letter changes one.' : '';
  });
</script>

{#each parts as [title, entries], place (title)}
  <section aria-label={title}>
    <div class="row apart">
      <h3>{title}</h3>
      {#if place === 0 && hint}<p class="muted tiny">{hint}</p>{/if}
    </div>
    {#each entries as entry (entry.id)}
      {const isTicked = $derived(ticked.includes(entry.id))}
      {const isProposed = $derived(proposed.includes(entry.id))}
      <label class={['check', { proposed: isProposed }]}>
        <Key name={entry.key.toUpperCase()} />
        <!-- The status follows every command, so a tick that was declined or cancelled is taken back. -->
        <input
          type="checkbox"
          onchange={() => review.run((open) => tick(open, entry))}
          {@attach (input) => void (review.status && (input.checked = isTicked))}
        />
        <span class="text" dir="auto">{entry.text} <span class="muted small">{worthOf(entry.points)}</span></span>
        {#if isProposed && (isTicked || !isDeduction(entry))}
          <span class="suggestion-badge">
            <span class="visually-hidden">Suggestion:</span>
            {isDeduction(entry) ? 'Deduct' : isTicked ? 'Made' : 'Missing'}?
          </span>
        {:else if ticks && !isTicked && !ticks.missing.includes(entry.id)}
          <Badge tone="warning">Not judged</Badge>
        {/if}
      </label>
      {#if sentences?.[entry.id]}
        <p class="detail muted small" dir="auto"><q>{sentences[entry.id]}</q></p>
      {/if}
      {#if isTicked && entry.comment}<p class="detail small" dir="auto">Comment: {entry.comment}</p>{/if}
    {/each}
  </section>
{/each}

<style>
  label {
    display: flex;
    min-height: 1.6rem;
  }
  label :global(kbd) {
    /* As wide as a W, so that the boxes line up. */
    min-width: 1.35rem;
  }
  .text {
    flex: 1;
  }
  .proposed input {
    accent-color: var(--muted);
  }
  .detail {
    display: -webkit-box;
    margin: -0.1rem 0 0.2rem 3.35rem;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
</style>
