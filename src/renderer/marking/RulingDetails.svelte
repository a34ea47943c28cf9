<!-- Beside a closed question's answer: what the rule makes of it, and the references that it goes by. -->
<script lang="ts">
  import { decisionOfRuling } from '../../classroom/rulings';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { takeAsReference } from './commands';
  import Key from './Key.svelte';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';
  import { describeDecision, warningOf } from './ruling-words';

  let { review, row }: { review: Review; row: Row } = $props();

  const { question } = $derived(review.open.sheet);
  const { references } = $derived(question);
  const assessment = $derived(review.open.rulings?.ofRow(row));
  const warning = $derived(assessment && warningOf(question, assessment));
  const byRule = $derived(assessment && decisionOfRuling(question, assessment.ruling));
  const { status, text } = $derived(row.answers[0]);
</script>

{#if references.length === 0 && review.isPack}
  <Notice>The lead has given no reference, so the rule cannot mark these answers.</Notice>
{:else if references.length === 0 && status === 'answered'}
  <Notice title="Which answer is right?">
    The rule needs a reference. Choose the right answer in the list and press R, or type one with E.
  </Notice>
{:else if references.length > 0}
  {#if warning}<Notice tone="warning">{warning.explanation}</Notice>{/if}
  {#if assessment}
    <section aria-label="Ruling">
      <h3>Ruling{byRule ? `: ${describeDecision(question, byRule)}` : ''}</h3>
      <p>{assessment.ruling.reason}</p>
    </section>
  {/if}
  <section aria-label="Reference">
    <h3>{references.length > 1 ? 'References' : 'Reference'}</h3>
    {#each references as reference, place (place)}<p dir="auto">{reference}</p>{/each}
  </section>
{/if}
{#if !review.isPack && status === 'answered' && assessment?.ruling.share !== 1 && !references.includes(text.trim())}
  <div>
    <Button size="small" onclick={() => review.run(takeAsReference)}>
      {references.length === 0 ? 'Use this answer' : 'Take as another reference'}<Key name="R" />
    </Button>
  </div>
{/if}

<style>
  p {
    margin-top: 0.15rem;
    font-size: 0.9375rem;
    white-space: pre-line;
    overflow-wrap: anywhere;
  }
</style>
