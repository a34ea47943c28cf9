<script lang="ts">
  import { EyeOff, Layers, MessageSquare, TriangleAlert } from '@lucide/svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { whole } from '../shared/format';
  import type { OpenQuestion } from './open-question.svelte';
  import type { Review } from './review.svelte';
  import type { Row } from './rows';
  import RowBadge from './RowBadge.svelte';
  import RulingNote from './RulingNote.svelte';
  import { SOURCE_WORDS, UNREAD_WORDS } from './wording';

  interface Props extends HTMLAttributes<HTMLDivElement> {
    review: Review;
    open: OpenQuestion;
    row: Row;
    /** It is a member of the current group. */
    reached: boolean;
  }

  let { review, open, row, reached, ...attributes }: Props = $props();

  const answer = $derived(row.answers[0]);
  const { commentIds, pulledOut, given } = $derived(answer.marking);
  const isGroup = $derived(row.kind === 'group');
  const isUnmarkedInMarkedGroup = $derived(!given && (row.isDistinct || row.fullGroup[0].marking.given !== null));
  const unread = $derived(open.unreadReason(answer));
  /** Under a distinct answer, which has the text. */
  const isCopy = $derived(row.isDistinct && row.kind === 'member');
  const showsName = $derived(!isGroup && (review.showNames || isCopy || answer.status !== 'answered'));
  const sources = $derived(
    Object.entries(SOURCE_WORDS).flatMap(([origin, words]) => {
      const { length } = row.answers.filter(({ marking }) => marking.given?.origin === origin);
      if (length === 0 || (origin === 'paper' && answer.status === 'paper')) return [];
      return length === row.answers.length ? words : `${words}: ${whole(length)} of them`;
    }),
  );
</script>

<div role="option" class={['option', row.kind, { reached }]} {...attributes}>
  {#if row.heading}<p class="heading">{row.heading}</p>{/if}
  <div class="line">
    <div class="words">
      {#if row.isDistinct}
        {#if showsName}<p class="muted">{review.nameOf(answer)}</p>{/if}
        {#if !isCopy}
          <p class="distinct">
            <strong class="clamp" dir="auto">{answer.text}</strong>
            <span class="muted">× {whole(row.answers.length)}</span>
          </p>
          <RulingNote {open} {row} />
        {/if}
      {:else if isGroup}
        <strong class="note beside"><Layers size={14} />Group of {whole(row.answers.length)}</strong>
      {:else}
        {#if showsName}<p class="muted">{review.nameOf(answer)}</p>{/if}
        <p class="clamp" dir="auto">{answer.text}</p>
        {#if unread}<p class="note conflict beside"><EyeOff size={12} />{UNREAD_WORDS[unread].label}</p>{/if}
        {#if pulledOut}<p class="muted note beside">Pulled out of its group</p>{/if}
        {#if open.conflictsOf(answer).length > 0}<p class="note conflict beside">
            <TriangleAlert size={12} />Conflict
          </p>{/if}
      {/if}
      {#each sources as source (source)}<p class="muted tiny">{source}</p>{/each}
      {#if !isGroup && answer.excused}<p class="muted tiny">Excused</p>{/if}
    </div>
    {#if (!isGroup || row.isDistinct) && commentIds.length > 0}
      <span class="muted note beside" role="img" aria-label="Has a comment"><MessageSquare size={14} /></span>
    {/if}
    {#if row.kind !== 'member' || given || isUnmarkedInMarkedGroup}<RowBadge {open} {row} />{/if}
  </div>
</div>

<style>
  .option {
    border-top: 1px solid var(--line);
    margin-top: -1px;
    font-size: var(--font-small);
    cursor: pointer;
  }
  .member {
    margin-top: 0;
    border-top: 0;
  }
  .line {
    display: flex;
    align-items: start;
    gap: 0.5rem;
    min-height: 2.4rem;
    padding: 0.5rem 0.75rem;
  }
  .member .line {
    min-height: 2rem;
    padding-block: 0.3rem;
  }
  .line:hover {
    background: var(--hover);
  }
  .reached .line,
  [aria-selected='true'] .line {
    background: var(--accent-soft);
    box-shadow: inset 3px 0 var(--accent);
  }
  :global(:focus-visible) [aria-selected='true'] .line {
    outline: 2px solid var(--accent);
    outline-offset: -2px;
  }
  .words {
    flex: 1;
    min-width: 0;
    overflow-wrap: anywhere;
  }
  .member .words {
    margin-left: 0.4rem;
    padding-left: 0.7rem;
    border-left: 2px solid var(--line-strong);
  }
  .distinct {
    display: flex;
    gap: 0.5rem;
  }
  .distinct span {
    white-space: nowrap;
  }
  .note {
    gap: 0.35rem;
    min-height: 1.3rem;
  }
  .conflict {
    color: var(--warning);
    font-weight: 550;
  }
  .heading {
    padding: 0.3rem 0.75rem;
    background: var(--sunken);
    font-weight: 600;
  }
</style>
