<!-- In place of the current answer while some are selected: what a key would change. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import { MARKS } from '../../grading/types';
  import { worthOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { listOf, whole } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';
  import { agree, clear, tick } from './commands';
  import CommentList from './CommentList.svelte';
  import Key from './Key.svelte';
  import { mergeGroups } from './list-commands';
  import type { Review } from './review.svelte';
  import { isMarkedAlone, type Row } from './rows';
  import { knownTicks } from './selection-decisions';
  import { tallyOf } from './wording';
  import Wordings from './Wordings.svelte';

  let { review, row }: { review: Review; row: Row } = $props();

  const { open } = $derived(review);
  const { question } = $derived(open.sheet);
  const { answers } = $derived(row);
  const verdicts = $derived(answers.map(({ marking }) => marking.score.verdict));
  const markedAlone = $derived(
    answers.filter((answer) => isMarkedAlone(answer) && answer.marking.score.verdict).length,
  );
  const partlyTicked = $derived(answers.filter(({ marking }) => marking.score.lookAgain).length);
  const changes = $derived(
    MARKS.filter((mark) => mark !== 'partial' || !question.rightOrWrong).map(
      (mark) => `${whole(verdicts.filter((verdict) => verdict !== mark).length)} for ${MARK_LOOKS[mark].label}`,
    ),
  );
  const ticks = $derived(answers.map((answer) => knownTicks(question, answer)));
</script>

<div>
  <div class="row top small">
    <h2>{countOf(answers.length, 'answer')} selected</h2>
    {#if !open.rulings && answers.length > 1}
      <Button size="small" variant="quiet" onclick={() => review.run(mergeGroups)}>Merge<Key name="+" /></Button>
    {/if}
    {#if answers.some(({ marking }) => marking.given)}
      <Button size="small" variant="quiet" onclick={() => review.run(clear)}>Clear marks<Key name="X" /></Button>
    {/if}
    <Button size="small" variant="quiet" onclick={() => review.run(({ selection }) => selection.clear())}>
      Deselect<Key name="Escape" />
    </Button>
  </div>
  <p class="small">
    Now {tallyOf(verdicts)}, {whole(verdicts.filter((verdict) => !verdict).length)} not marked.
    {#if markedAlone > 0}A key also reaches the {whole(markedAlone)} marked singly.{/if}
  </p>
  <p class="small"><strong>Marks that would change: {listOf(changes)}.</strong></p>
</div>
{#if question.rubric.length > 0}
  <section aria-label="Key points">
    <div class="row apart">
      <h3>Key points</h3>
      <p class="muted tiny">A letter changes that tick on all of them, and no other.</p>
    </div>
    {#each question.rubric as entry (entry.id)}
      {const made = $derived(ticks.filter(({ made }) => made.includes(entry.id)).length)}
      <label class="check">
        <Key name={entry.key.toUpperCase()} />
        <input
          type="checkbox"
          bind:checked={() => made === answers.length, () => review.run((open) => tick(open, entry))}
          indeterminate={made > 0 && made < answers.length}
        />
        <span class="text" dir="auto">{entry.text} <span class="muted small">{worthOf(entry.points)}</span></span>
        <span class="muted small">{whole(made)} of {whole(answers.length)}</span>
      </label>
    {/each}
  </section>
  {#if partlyTicked > 0}
    <Notice tone="warning">
      The other key points are not judged on {countOf(partlyTicked, 'answer')}, which still count as not marked.
      {#snippet actions()}
        <Button size="small" onclick={() => review.run(agree)}>The rest are missing<Key name="Enter" /></Button>
      {/snippet}
    </Notice>
  {/if}
{/if}
<CommentList {review} {row} />
<div><Wordings {answers} /></div>

<style>
  .top {
    min-height: 1.875rem;
    margin-bottom: 0.3rem;
  }
  h2,
  .text {
    flex: 1;
  }
  label {
    display: flex;
    min-height: 1.6rem;
  }
  label :global(kbd) {
    min-width: 1.35rem;
  }
</style>
