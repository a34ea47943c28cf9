<script lang="ts">
  import { CircleAlert } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import StatusOffers from '../graders/StatusOffers.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const { advice, rulings, sheet } = $derived(review.open);
  const { words, declined } = $derived(review.status);
  const grader = $derived(workspace.currentGrader);
  const suggestedBy = $derived.by(() => {
    if (!advice.value) return '';
    const { grader, multilingual, unreadable } = advice.value;
    const count = multilingual.filter((id) => !unreadable.includes(id)).length;
    return count > 0 ? `${grader.name}, and the multilingual one for ${countOf(count, 'answer')}` : grader.name;
  });
</script>

<div class="line small row">
  <p role="status" class={['beside', declined ? 'declined' : 'muted']} data-saving={sheet.saving > 0}>
    {#if declined}<CircleAlert size={14} />{/if}{words}
  </p>
  {#if rulings?.problem}
    <span class="declined" role="alert">No rulings. {rulings.problem}</span>
    <Button size="small" onclick={() => void rulings.read()}>Try again</Button>
  {:else if rulings}
    <span class="muted">Closed question</span>
  {:else if advice.fraction !== undefined}
    <span class="muted">{grader?.name} is reading</span>
    <div class="progress"><ProgressBar fraction={advice.fraction || null} label="The grader’s reading" /></div>
    <Button size="small" variant="quiet" onclick={() => void advice.cancel()}>Stop</Button>
  {:else if advice.problem}
    <span class="declined" role="alert">No new suggestions. {advice.problem}</span>
    <Button size="small" onclick={() => void advice.read()}>Read again</Button>
  {:else}
    <span class="muted">Suggested by: {suggestedBy}</span>
  {/if}
  {#if !rulings}<StatusOffers
      assignment={review.assignment}
      multilingualCount={advice.value?.multilingual.length ?? 0}
      onreturn={() => review.focusTargets.list?.focus({ preventScroll: true })}
    />{/if}
  <label class="check"><input type="checkbox" bind:checked={review.showNames} />Show names</label>
</div>

<style>
  .line {
    gap: 0 0.5rem;
  }
  p {
    flex: 1 1 14rem;
    gap: 0.35rem;
    line-height: 1.25;
  }
  .declined {
    color: var(--warning);
    font-weight: 550;
  }
  .progress {
    width: 5rem;
  }
</style>
