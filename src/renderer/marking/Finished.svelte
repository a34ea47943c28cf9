<script lang="ts">
  import { CircleCheck, Flag } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Key from './Key.svelte';
  import { nextConflict } from './keys';
  import type { Review } from './review.svelte';
  import { tallyOf } from './wording';

  let { review }: { review: Review } = $props();

  const { open, nextToMark } = $derived(review);
  const { answers, written, marked, unmarked, flaggedUnmarked } = $derived(open.sheet);
  const tally = $derived(tallyOf(answers.map(({ marking }) => marking.score.verdict)));
  const toCheck = $derived(written.filter((answer) => open.needsCheck(answer)).length);
  const withFlags = $derived(
    review.assignment.questions
      .map(({ id }, place) => ({ id, place, ...review.progressOf(id) }))
      .filter(({ flagged }) => flagged > 0),
  );
  const title = $derived.by(() => {
    if (unmarked > 0 && unmarked === flaggedUnmarked)
      return `Only ${countOf(unmarked, 'flagged answer')}${open.inSection} still to mark`;
    if (unmarked > 0) return `${countOf(unmarked, 'answer')}${open.inSection} still to mark`;
    if (open.sheet.question.voided) return 'This question is voided, so it needs no marks';
    if (marked === 0) return `Nobody${open.inSection} has an answer to mark`;
    return (
      (nextToMark || withFlags.some(({ unmarked }) => unmarked > 0)
        ? 'This question is marked'
        : 'Every question is marked') + open.inSection
    );
  });
</script>

<EmptyState icon={CircleCheck} {title} text="{tally}.">
  {#if toCheck > 0}
    <Button onclick={() => review.run(nextConflict)}>Check {countOf(toCheck, 'mark')}<Key name="G" /></Button>
  {/if}
  {#if unmarked > flaggedUnmarked}
    <Button variant="primary" onclick={() => review.run(({ queue }) => queue.advance())}>
      Go on marking<Key name="Enter" />
    </Button>
  {:else}
    {#if !nextToMark && !review.isPack}<Button onclick={() => review.run(() => review.seeResults())}>
        See the results
      </Button>{/if}
    <Button variant="primary" onclick={() => review.run(() => review.goOn())}>
      {nextToMark
        ? `Go to question ${review.assignment.questions.indexOf(nextToMark) + 1}`
        : review.isPack
          ? 'Go on to send the marks back'
          : 'Export the marks'}
      <Key name="Enter" />
    </Button>
  {/if}
</EmptyState>
{#if withFlags.length > 0}
  <section aria-label="Flagged for later">
    <h3>Flagged for later</h3>
    <div class="row">
      {#each withFlags as { id, place, flagged } (id)}
        <Button size="small" icon={Flag} onclick={() => review.run(() => review.showFlagged(id))}>
          Question {place + 1}: {countOf(flagged, 'answer')}
        </Button>
      {/each}
    </div>
  </section>
{/if}

<style>
  .row {
    margin-top: 0.3rem;
  }
</style>
