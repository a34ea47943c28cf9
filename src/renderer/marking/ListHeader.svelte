<script lang="ts">
  import Button from '../components/Button.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { whole } from '../shared/format';
  import { STATUS_WORDS } from '../shared/status-words';
  import { acceptRest, leaveSample } from './accept-rest';
  import Key from './Key.svelte';
  import { nextLookAgain } from './keys';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const { sheet, blind, check, rulings, inSection, found } = $derived(review.open);
  const sample = $derived(blind ? check : undefined);
  const total = $derived(sample?.answers.length ?? sheet.marked + sheet.unmarked);
  const marked = $derived(sample?.marked ?? sheet.marked);
  const unwrittenCounts = $derived(
    (['blank', 'absent', 'not-asked'] as const).flatMap((status) => {
      const count = sheet.answers.filter((answer) => answer.status === status).length;
      return count > 0 && !sample ? `${whole(count)} ${STATUS_WORDS[status].label.toLowerCase()}` : [];
    }),
  );
</script>

<div class="header beside">
  <div class="progress">
    <p class="small">
      <strong>{sample ? 'Blind sample: ' : ''}{whole(marked)} of {whole(total)} marked{inSection}</strong>
      {#if unwrittenCounts.length > 0}<span class="muted">{unwrittenCounts.join(', ')}</span>{/if}
    </p>
    <ProgressBar fraction={total === 0 ? 1 : marked / total} label="Marking of this question" />
  </div>
  {#if sample}
    <Button size="small" onclick={() => review.run(leaveSample)}>Leave<Key name="Escape" /></Button>
  {:else if sheet.lookAgain > 0}
    <Button size="small" onclick={() => review.run(nextLookAgain)}>Look again at {whole(sheet.lookAgain)}</Button>
  {:else if sheet.unmarked > sheet.flaggedUnmarked && !rulings}
    <Button size="small" disabled={found !== undefined} onclick={() => review.run((open) => acceptRest(open, review))}>
      {check && !check.isFinished ? 'Back to the sample' : 'Accept the rest'}<Key name="A" />
    </Button>
  {/if}
</div>

<style>
  .header {
    gap: 0.75rem;
    min-height: 3rem;
    padding: 0.4rem 0.75rem;
    border-bottom: 1px solid var(--line);
  }
  .progress {
    display: grid;
    flex: 1;
    gap: 0.2rem;
    font-variant-numeric: tabular-nums;
  }
  span {
    display: inline-block;
    font-size: var(--font-tiny);
  }
</style>
