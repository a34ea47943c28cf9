<script lang="ts">
  import { QuestionDraft } from '../classes/question-draft';
  import { pointsIn, titleOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import PolicyBadges from '../policies/PolicyBadges.svelte';
  import Key from './Key.svelte';
  import type { Review } from './review.svelte';
  import Scrolling from './Scrolling.svelte';

  let { review }: { review: Review } = $props();

  const { question } = $derived(review.open.sheet);
  // The editor writes its draft while it is open.
  const hasDraft = $derived(!review.dialog && new QuestionDraft(question).read() !== undefined);
</script>

<div class="question beside">
  <Scrolling label="Question"><p dir="auto">{titleOf(question)}</p></Scrolling>
  <span class="muted small">{pointsIn(question.points)}</span>
  <PolicyBadges {question} />
  {#if !review.isPack}
    <Button size="small" variant="quiet" onclick={() => (review.dialog = { name: 'question' })}>
      Edit<Key name="E" />
    </Button>
  {/if}
</div>
{#if hasDraft}<Notice tone="warning">
    Your changes to this question are not saved yet. Press E to save or cancel them.
  </Notice>{/if}

<style>
  .question {
    --max-height: 4.6rem;
  }
  p {
    white-space: pre-line;
  }
  span {
    margin-left: 0.5rem;
    white-space: nowrap;
  }
</style>
