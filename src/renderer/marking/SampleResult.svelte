<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { scoreOfDecision } from '../../classroom/points';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { percent, whole } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { acceptRest, leaveSample } from './accept-rest';
  import Key from './Key.svelte';
  import { freshOffer } from './offer';
  import type { Review } from './review.svelte';
  import type { SampleCheck } from './sample-check.svelte';
  import { tallyOf } from './wording';

  let { review, check }: { review: Review; check: SampleCheck } = $props();

  /** Under this agreement, the screen advises marking on. */
  const GOOD_AGREEMENT = 0.8;

  const agreement = new Query(async (signal) => {
    const counts = { agreed: check.tally.agreed, size: check.answers.length, population: check.population };
    const [agreement, offer] = await Promise.all([
      api.advice.agreement(counts),
      untrack(() => freshOffer(review.open)),
    ]);
    if (!signal.aborted) check.offer = offer;
    return agreement;
  });
  const { question } = $derived(review.open.sheet);
  const offered = $derived(
    [...(check.offer?.values() ?? [])].map((decision) => scoreOfDecision(question, decision).verdict),
  );
  const { verdictsAgreed, ticksAgreed, ticksCompared } = $derived(check.tally);
  const leftOver = $derived(review.open.sheet.unmarked - offered.length);

  onMount(() => {
    const shown = check;
    return () => (shown.offer = undefined);
  });
</script>

<Loaded query={agreement} waiting="The grader is learning from your marks…">
  {#snippet children({ agreed, size, low, high })}
    {const isGood = $derived(agreed / size >= GOOD_AGREEMENT)}
    <div>
      <h2>The suggestions agreed with you on {agreed} of {size}</h2>
      <p class="figure">
        {percent(agreed / size)} <span class="muted">95% interval: {percent(low)} to {percent(high)}</span>
      </p>
      {#if question.rubric.length > 0 || verdictsAgreed !== agreed}
        <p class="muted">
          That counts an answer only if its points{ticksCompared > 0 ? ' and all its ticks' : ''} were the same as yours.
          Correct, partial or incorrect was the same on {verdictsAgreed} of {size}.
          {#if ticksCompared > 0}Key points were the same on {ticksAgreed} of {ticksCompared} ({percent(
              ticksAgreed / ticksCompared,
            )}).{/if}
        </p>
      {/if}
    </div>
    <p>
      Accepting marks {countOf(offered.length, 'answer')}{review.open.inSection}: {tallyOf(offered)}. Expect about
      {whole(offered.length * (1 - agreed / size))} to differ from the mark that you would give, and perhaps as many as
      {whole(Math.ceil(offered.length * (1 - low)))}.
    </p>
    {#if leftOver > 0}<p>
        That leaves {countOf(leftOver, 'answer')} for you to mark. The grader’s word is never taken on what is flagged, in
        conflict or it cannot read, against a mark of yours, or where it marks identical answers differently.
      </p>{/if}
    {#if !isGood}
      <Notice tone="warning">
        Marking on is safer here. Your marks of the sample are kept, and the grader learns from them.
      </Notice>
    {/if}
    <div class="row">
      <Button variant={isGood ? 'primary' : 'secondary'} onclick={() => review.run((open) => acceptRest(open, review))}>
        Accept {countOf(offered.length, 'suggestion')}<Key name="A" />
      </Button>
      <Button variant={isGood ? 'secondary' : 'primary'} onclick={() => review.run(leaveSample)}>
        Go on marking<Key name="Escape" />
      </Button>
    </div>
  {/snippet}
</Loaded>

<style>
  h2 {
    margin-top: 0.5rem;
  }
  .figure {
    font-size: 2rem;
    font-weight: 650;
  }
  .figure span {
    font-size: 0.9375rem;
    font-weight: normal;
  }
</style>
