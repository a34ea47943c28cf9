<script lang="ts">
  import { Flag } from '@lucide/svelte';
  import { scoreOfDecision } from '../../classroom/points';
  import { isOwnMark } from '../../classroom/rulings';
  import { decisionOfSuggestion } from '../../classroom/ticks';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import Notice from '../components/Notice.svelte';
  import { sureness, whole } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';
  import { STATUS_WORDS } from '../shared/status-words';
  import Key from './Key.svelte';
  import { agree, clear, toggleFlag } from './commands';
  import { confirmRow } from './confirm';
  import { isInGroup, isMerged, pullOut, unmergeGroup } from './list-commands';
  import type { Review } from './review.svelte';
  import { isFlagged, needsAnotherLook, type Row, targetsOf } from './rows';
  import { AS_BEFORE } from './ruling-words';
  import { commonMarkIn, precedentOf } from './shared-marks';
  import { NOTHING_TO_MARK, ORIGIN_WORDS, outOf, SOURCE_WORDS, UNREAD_WORDS, whoGave } from './wording';
  import Wordings from './Wordings.svelte';

  let { review, row }: { review: Review; row: Row } = $props();

  const { open } = $derived(review);
  const answer = $derived(row.answers[0]);
  const flagged = $derived(row.answers.every(isFlagged));
  const { given, score } = $derived(commonMarkIn(row)?.marking ?? { given: null, score: null });
  const precedent = $derived(precedentOf(row)?.marking.score);
  const suggestion = $derived(open.suggestionFor(row));
  const proposal = $derived(
    targetsOf(row)
      .map((one) => open.rulings?.proposals.get(one))
      .find(Boolean),
  );
  const title = $derived.by(() => {
    if (row.kind !== 'group') return review.nameOf(answer) + (answer.excused ? ' (excused)' : '');
    const { length } = row.answers;
    if (row.isPart && !row.isDistinct) return `${whole(length)} of a group`;
    return (row.isDistinct ? countOf(length, 'student') : `Group of ${whole(length)}`) + open.inSection;
  });
  const unread = $derived(row.answers.map((one) => open.unreadReason(one)).find(Boolean));
  const { points: maxPoints, rubric } = $derived(open.sheet.question);
</script>

<div>
  <div class="row top small">
    <h2>{title}</h2>
    {#if !NOTHING_TO_MARK[answer.status]}
      <Button
        size="small"
        variant={flagged ? 'primary' : 'quiet'}
        icon={Flag}
        label="Flag for later"
        title="Flag for later (the full stop key)"
        aria-pressed={flagged}
        onclick={() => review.run(toggleFlag)}
      />
    {/if}
    {#if row.kind === 'group'}
      <Button size="small" variant="quiet" onclick={() => review.run(({ queue }) => queue.enter())}>
        One by one<Key name="ArrowRight" />
      </Button>
      {#if isMerged(row)}<Button size="small" variant="quiet" onclick={() => review.run(unmergeGroup)}>
          Unmerge
        </Button>{/if}
    {:else if row.isDistinct}
      {#if row.kind === 'member'}
        <Button size="small" variant="quiet" onclick={() => review.run(({ queue }) => queue.leave())}>
          All who wrote this<Key name="ArrowLeft" />
        </Button>
      {/if}
    {:else if isInGroup(row) || (answer.marking.pulledOut && !open.blind)}
      <Button size="small" variant="quiet" onclick={() => review.run(pullOut)}>
        {isInGroup(row) ? 'Pull out' : 'Put back'}<Key name="U" />
      </Button>
    {/if}
    <span class="gap"></span>
    {#if precedent?.verdict}
      <span>
        <span class="muted">Group’s mark:</span>
        <strong>{MARK_LOOKS[precedent.verdict].label}, {outOf(precedent.points ?? 0, maxPoints)}</strong>
      </span>
      <Button size="small" variant="quiet" onclick={() => review.run(agree)}>Same<Key name="Enter" /></Button>
    {:else if needsAnotherLook(row)}
      <Badge tone="warning">Look again</Badge>
      {#if rubric.length > 0}
        <Button size="small" variant="quiet" onclick={() => review.run(agree)}>
          Take these ticks<Key name="Enter" />
        </Button>
      {/if}
    {:else if proposal}
      {const { verdict, points } = $derived(scoreOfDecision(open.sheet.question, proposal.decision))}
      <span>
        <span class="muted">{proposal.origin === 'rule' ? 'By rule' : AS_BEFORE}:</span>
        <strong>{verdict && MARK_LOOKS[verdict].label}, {outOf(points ?? 0, maxPoints)}</strong>
      </span>
      <Button
        size="small"
        variant="quiet"
        onclick={() => review.run((open) => open.rulings && confirmRow(open, review, open.rulings))}
      >
        Agree<Key name="Enter" />
      </Button>
    {:else if given && score?.verdict}
      {const how = $derived(row.isDistinct && given.origin === 'group' ? 'by you' : ORIGIN_WORDS[given.origin])}
      {const markers = $derived(whoGave(targetsOf(row).map(({ marking }) => marking.given)))}
      {const by = $derived(markers && `by ${markers}${isOwnMark(given) ? '' : `, ${how}`}`)}
      <MarkBadge mark={score.verdict} />
      <span class="muted">
        {outOf(score.points ?? 0, maxPoints)}{given.origin in SOURCE_WORDS
          ? `. ${SOURCE_WORDS[given.origin]}`
          : `, marked ${by || how}`}
      </span>
      <Button size="small" variant="quiet" onclick={() => review.run(clear)}>Clear<Key name="X" /></Button>
    {:else if suggestion}
      {const { points } = $derived(scoreOfDecision(open.sheet.question, decisionOfSuggestion(suggestion)))}
      <span>
        <span class="muted">Suggestion:</span>
        <strong>
          {MARK_LOOKS[suggestion.mark].label}{suggestion.ticks ? `, ${outOf(points ?? 0, maxPoints)}` : ''}
        </strong><span class="muted">
          , {sureness(suggestion.confidence)}
        </span>
      </span>
      <Button size="small" variant="quiet" onclick={() => review.run(agree)}>Agree<Key name="Enter" /></Button>
    {:else if open.isBlindTo(row)}
      <span class="muted">The suggestion is hidden, so that it can be checked against your mark</span>
    {/if}
  </div>
  {#if answer.status === 'answered'}
    <Wordings answers={row.answers} />
  {:else}
    <p class="answer muted">{STATUS_WORDS[answer.status].explanation}</p>
  {/if}
</div>
{#if score?.lookAgain}
  <Notice tone="warning">
    {rubric.length > 0
      ? 'Some of the rubric is not judged here: it is new, or you ticked only a part. Check those ticks.'
      : 'You marked this by key points, which the question no longer has. Mark it again, or put them back.'}
  </Notice>
{:else if unread}
  <Notice tone="warning">{UNREAD_WORDS[unread].reason}</Notice>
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
    min-height: 4.4rem;
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
    font-size: 1.0625rem;
  }
</style>
