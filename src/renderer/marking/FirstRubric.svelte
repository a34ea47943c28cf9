<script lang="ts">
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();

  const { question } = $derived(review.open.sheet);

  const offer = new Query(async () => {
    const askedFor = question;
    const { references, points, rubric } = askedFor;
    if (rubric.length > 0 || references.length === 0) return;
    return { askedFor, rubric: await api.questions.firstRubric({ reference: references[0], points }) };
  });
  const rubric = $derived(offer.value?.askedFor === question ? offer.value.rubric : []);
</script>

{#if rubric.length > 0}
  <p class="small">
    <button class="link" onclick={() => (review.dialog = { name: 'question', rubric })}>
      Make {rubric.length} key points from the reference
    </button>
    <span class="muted">to have each one suggested.</span>
  </p>
{/if}
