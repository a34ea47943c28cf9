<script lang="ts">
  import { Flag, ListChecks } from '@lucide/svelte';
  import type { ScriptAnswer } from '../../api/types';
  import { isClosed } from '../../classroom/closed';
  import { awaitsMark } from '../../classroom/points';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { api } from '../connection';
  import { NOTHING_TO_MARK, outOf } from '../marking/wording';
  import PolicyBadges from '../policies/PolicyBadges.svelte';
  import { STATUS_WORDS } from '../shared/status-words';
  import AnswerComments from './AnswerComments.svelte';
  import KeyPoints from './KeyPoints.svelte';
  import MarkControls from './MarkControls.svelte';
  import type { OpenScript } from './open-script.svelte';
  import { describeCounting, describeOrigin, WITHOUT_TEXT } from './wording';

  let { script, answer, isWanted }: { script: OpenScript; answer: ScriptAnswer; isWanted: boolean } = $props();

  const { question, title, status, score, flagged } = $derived(answer);
  const canBeMarked = $derived(!(status in NOTHING_TO_MARK));
  const points = $derived(answer.counted ?? score.points);
  const counting = $derived(describeCounting(answer));

  /** After the frame has put a new screen at its top. */
  function reveal(card: HTMLElement): (() => void) | undefined {
    if (!isWanted) return undefined;
    const timer = setTimeout(() => {
      card.focus({ preventScroll: true });
      card.scrollIntoView({ block: 'nearest' });
    });
    return () => clearTimeout(timer);
  }
</script>

<section class="panel stack" aria-label={title} tabindex="-1" {@attach reveal}>
  <div class="top apart">
    <h2 class="wraps">{title}. <bdi>{question.text || (question.label === title ? '' : question.label)}</bdi></h2>
    <div class="beside">
      {#if score.verdict}<MarkBadge mark={score.verdict} />
      {:else if score.lookAgain}<Badge tone="warning">Look again</Badge>
      {:else if awaitsMark(question, answer)}<Badge tone="warning">Not yet marked</Badge>
      {:else if status !== 'answered'}<Badge>{STATUS_WORDS[status].label}</Badge>{/if}
      {#if points !== null}<strong>{outOf(points, question.points)}</strong>{/if}
    </div>
  </div>
  {#if status === 'answered'}
    <p class="answer wraps" dir="auto">{answer.text}</p>
  {:else}
    <p class="answer muted">{WITHOUT_TEXT[status]}</p>
  {/if}
  {#if canBeMarked && question.references.length > 0}
    <p class="muted small wraps">
      {isClosed(question) ? 'Right answer' : 'Reference'}: <bdi>{question.references[0]}</bdi>
    </p>
  {/if}
  {#if question.bonus || question.voided || question.rightOrWrong || counting}
    <div class="row small"><PolicyBadges {question} />{counting}</div>
  {/if}
  {#if canBeMarked}
    <KeyPoints {script} {answer} />
    <MarkControls {script} {answer} />
    <AnswerComments {script} {answer} />
    <div class="row">
      <p class="origin muted small wraps">{describeOrigin(answer)}</p>
      <Button
        size="small"
        variant={flagged ? 'primary' : 'quiet'}
        icon={Flag}
        aria-pressed={flagged}
        onclick={() => script.annotate(answer, (on) => api.marks.flag({ ...on, flagged: !flagged }))}
      >
        {flagged ? 'Flagged' : 'Flag'}
      </Button>
      <Button
        size="small"
        variant="quiet"
        icon={ListChecks}
        to={{ screen: 'review', assignmentId: question.assignmentId, questionId: question.id, answerId: answer.id }}
      >
        Open in marking
      </Button>
    </div>
  {/if}
</section>

<style>
  section {
    gap: 0.5rem;
    padding: 1rem 1.25rem 0.75rem;
    /* Clear of the bar that stays at the top. */
    scroll-margin-block: 3.5rem 1rem;
  }
  section:focus {
    outline: 2px solid var(--accent);
    outline-offset: -1px;
  }
  .top {
    align-items: start;
    gap: 1rem;
  }
  h2 {
    white-space: pre-line;
  }
  .top .beside {
    flex: none;
  }
  .answer {
    padding: 0.6rem 0.8rem;
    border-radius: var(--radius);
    background: var(--sunken);
    white-space: pre-wrap;
  }
  .origin {
    flex: 1 1 8rem;
  }
</style>
