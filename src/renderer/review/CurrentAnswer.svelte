<script lang="ts">
  import Button from '../components/Button.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import Notice from '../components/Notice.svelte';
  import { percent, whole } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';
  import Key from './Key.svelte';
  import { agree, clear, givenTo, pullOut, targetsOf } from './marking';
  import type { Review } from './review.svelte';
  import { type Row, wordingsOf } from './rows';
  import { ORIGINS, outOf } from './wording';

  let { review, row }: { review: Review; row: Row } = $props();

  const WORDINGS_SHOWN = 30;
  const UNWRITTEN = {
    blank: 'Handed in with nothing written. It earns 0 points unless you mark it.',
    absent: 'Absent: nothing was handed in, so no points are recorded.',
    attachment:
      'A picture or file was handed in, which the export leaves out. Look at it in your LMS, and mark it here.',
    'not-asked': 'This student was not asked this question, so it is no part of their total.',
  };

  const { open } = $derived(review);
  const answer = $derived(row.answers[0]);
  const wordings = $derived(wordingsOf(row.answers));
  const given = $derived(givenTo(row));
  const earned = $derived(targetsOf(row)[0]?.marking.earned ?? null);
  const suggestion = $derived(open.suggestionFor(row));
</script>

<div>
  <div class="row top small">
    <h2>{row.kind === 'group' ? `Group of ${whole(row.answers.length)}` : review.nameOf(answer)}</h2>
    {#if row.kind === 'group'}
      <Button size="small" variant="quiet" onclick={() => review.run(({ queue }) => queue.enter())}>
        One by one<Key name="ArrowRight" />
      </Button>
    {:else if row.kind === 'member' || (answer.marking.pulledOut && !open.blind)}
      <Button size="small" variant="quiet" onclick={() => review.run(pullOut)}>
        {row.kind === 'member' ? 'Pull out' : 'Put back'}<Key name="U" />
      </Button>
    {/if}
    <span class="gap"></span>
    {#if given}
      <MarkBadge mark={given.mark} />
      <span class="muted">
        {#if earned !== null}{outOf(earned, open.sheet.question.points)},{/if}
        marked {ORIGINS[given.origin]}
      </span>
      <Button size="small" variant="quiet" onclick={() => review.run(clear)}>Clear<Key name="X" /></Button>
    {:else if suggestion}
      <span>
        <span class="muted">Suggestion:</span>
        <strong>{MARK_LOOKS[suggestion.mark].label}</strong><span class="muted">
          , {percent(suggestion.confidence)} sure
        </span>
      </span>
      <Button size="small" variant="quiet" onclick={() => review.run(agree)}>Agree<Key name="Enter" /></Button>
    {:else if open.blind}
      <span class="muted">The suggestion is hidden, so that it can be checked against your mark</span>
    {/if}
  </div>
  {#if answer.status === 'answered'}
    <ul class="answer" aria-label="What was written">
      {#each wordings.slice(0, WORDINGS_SHOWN) as [text, count], place (place)}
        <li>
          <p dir="auto">{text}</p>
          {#if count > 1}<span class="muted small">× {whole(count)}</span>{/if}
        </li>
      {/each}
    </ul>
    {#if wordings.length > WORDINGS_SHOWN}
      <p class="muted small">The list has {whole(wordings.length - WORDINGS_SHOWN)} more wordings.</p>
    {/if}
  {:else}
    <p class="answer muted">{UNWRITTEN[answer.status]}</p>
  {/if}
</div>
{#if suggestion?.tooLong}
  <Notice tone="warning">This answer is too long for the grader, which did not read all of it.</Notice>
{/if}

<style>
  .top {
    min-height: 1.875rem;
    margin-bottom: 0.3rem;
  }
  .gap {
    flex: 1;
  }
  .answer {
    /* Two lines, so that the reference under it stays put for most answers. */
    min-height: 4.4rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.0625rem;
  }
  li {
    display: flex;
    align-items: baseline;
    gap: 0.75rem;
  }
  li + li {
    margin-top: 0.3rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
  li p {
    flex: 1;
    white-space: pre-wrap;
  }
  li span {
    white-space: nowrap;
  }
</style>
