<script lang="ts">
  import { TriangleAlert } from '@lucide/svelte';
  import type { SimilarAnswer } from '../../api/types';
  import MarkBadge from '../components/MarkBadge.svelte';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';
  import type { Answer } from './sheet.svelte';

  let { review, row, similar }: { review: Review; row: Row; similar: SimilarAnswer[] } = $props();

  const CONFLICTS_SHOWN = 3;

  const conflicts = $derived(review.open.conflictsOf(row.answers[0]).slice(0, CONFLICTS_SHOWN));
  const others = $derived(
    review.open.sheet
      .find(similar.map(({ answerId }) => answerId))
      .filter((answer) => answer.marking.score.verdict && !conflicts.includes(answer) && !row.answers.includes(answer)),
  );
</script>

{#snippet list(answers: Answer[])}
  {#each answers as answer (answer.id)}
    <button class="small" title="Go to this answer" onclick={() => review.run(() => review.show([answer.id]))}>
      <span class="mark">
        {#if answer.marking.score.verdict}<MarkBadge mark={answer.marking.score.verdict} />{/if}
      </span>
      <span class="clamp" dir="auto">{answer.text}</span>
    </button>
  {/each}
{/snippet}

{#if conflicts.length > 0}
  <section aria-label="Conflicts">
    <h3><span class="conflict beside"><TriangleAlert size={12} />Similar, but marked differently</span></h3>
    {@render list(conflicts)}
  </section>
{/if}
{#if others.length > 0}
  <section aria-label="Similar answers">
    <h3>Similar answers already marked</h3>
    {@render list(others)}
  </section>
{/if}

<style>
  button {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    width: 100%;
    padding-block: 0.15rem;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  .mark {
    display: flex;
    flex: none;
    width: 5.5rem;
  }
  .clamp {
    --lines: 2;
  }
  .conflict {
    gap: 0.35rem;
    color: var(--warning);
  }
</style>
