<script lang="ts">
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import CommentList from './CommentList.svelte';
  import CurrentAnswer from './CurrentAnswer.svelte';
  import Finished from './Finished.svelte';
  import FirstRubric from './FirstRubric.svelte';
  import MarkBar from './MarkBar.svelte';
  import NoMoreMatches from './NoMoreMatches.svelte';
  import Reference from './Reference.svelte';
  import type { Review } from './review.svelte';
  import Rubric from './Rubric.svelte';
  import RuleOffer from './RuleOffer.svelte';
  import RulingDetails from './RulingDetails.svelte';
  import SampleResult from './SampleResult.svelte';
  import Scrolling from './Scrolling.svelte';
  import SelectionPanel from './SelectionPanel.svelte';
  import SimilarAnswers from './SimilarAnswers.svelte';
  import TextbookPassage from './TextbookPassage.svelte';
  import { NOTHING_TO_MARK } from './wording';

  let { review }: { review: Review } = $props();

  const { open } = $derived(review);
  const row = $derived(review.opening ? undefined : open.target);
  const answer = $derived(row?.kind === 'selection' ? undefined : row?.answers[0]);

  const blind = $derived(row !== undefined && open.isBlindTo(row));
  /** In another language every word of the reference would show as missing. */
  const withoutCoverage = $derived(blind || (answer !== undefined && open.isUnreadable(answer)));

  const isRead = $derived(open.advice.fraction === undefined);

  const coverage = new Query(async () => {
    const askedFor = answer;
    if (open.rulings) return;
    if (askedFor?.status !== 'answered' || withoutCoverage || open.sheet.question.references.length === 0) return;
    // Asked again when the grader has read the answers, since it may then know more than their words.
    void isRead;
    return { askedFor, pieces: await api.advice.coverage({ answerId: askedFor.id }) };
  });

  const similar = new Query(async (signal) => {
    const askedFor = answer;
    if (askedFor?.status !== 'answered' || blind || !open.advice.value || open.advice.fraction !== undefined) return;
    return { askedFor, found: (await open.advice.similarTo(askedFor.id, signal)) || [] };
  });

  const passages = new Query(async (signal) => {
    if (open.rulings) return;
    const questionId = open.sheet.question.id;
    return { questionId, found: await api.advice.passages({ questionId }, { signal }) };
  });

  let top = $state<HTMLElement>();

  $effect(() => {
    if (!answer) return;
    top?.parentElement?.scrollTo(0, 0);
    // In a small or zoomed window the page itself scrolls.
    top?.scrollIntoView({ block: 'nearest' });
  });
</script>

<Scrolling label="Current answer">
  <div class="stack" bind:this={top}>
    {#if review.opening}
      <p class="muted">Putting similar answers together…</p>
    {:else if row?.kind === 'selection'}
      <SelectionPanel {review} {row} />
    {:else if row}
      <CurrentAnswer {review} {row} />
      {const canBeMarked = $derived(!NOTHING_TO_MARK[row.answers[0].status])}
      {#if canBeMarked && open.rulings}
        <RulingDetails {review} {row} />
        <Rubric {review} {row} />
        <CommentList {review} {row} />
      {:else if canBeMarked}
        <Reference
          {review}
          {withoutCoverage}
          pieces={coverage.value?.askedFor === answer ? coverage.value?.pieces : []}
        />
        <Rubric {review} {row} />
        {#if !open.blind && !review.isPack}<FirstRubric {review} />{/if}
        <CommentList {review} {row} />
        {#if passages.value?.questionId === open.sheet.question.id}
          <TextbookPassage passages={passages.value.found} />
        {/if}
        <SimilarAnswers {review} {row} similar={(similar.value?.askedFor === answer && similar.value?.found) || []} />
        {#each [coverage.error, similar.error, passages.error].filter(Boolean) as problem, index (index)}
          <p class="muted small">{problem}</p>
        {/each}
      {/if}
    {:else if open.blind && open.check}
      <SampleResult {review} check={open.check} />
    {:else if open.found}
      <NoMoreMatches {review} />
    {:else}
      <Finished {review} />
    {/if}
    {#if !open.blind && !review.isPack}<RuleOffer {review} />{/if}
  </div>
</Scrolling>
<MarkBar {review} {row} />

<style>
  .stack {
    gap: 0.75rem;
    padding: 0.6rem 1rem 0.75rem;
  }
  @media (width < 62rem), (height < 34rem) {
    .stack {
      /* Clear of the bar of marks. */
      scroll-margin-bottom: 3.5rem;
    }
  }
  .stack :global(h3) {
    color: var(--muted);
    font-size: var(--font-tiny);
  }
</style>
