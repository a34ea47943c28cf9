<script lang="ts">
  import { Check, ChevronDown, ChevronRight, EyeOff, Flag, Minus, MessageSquare, TriangleAlert } from '@lucide/svelte';
  import type { HTMLAttributes } from 'svelte/elements';
  import { whole } from '../shared/format';
  import type { OpenQuestion } from './open-question.svelte';
  import type { Review } from './review.svelte';
  import { isFlagged, type Row, wordingsOf } from './rows';
  import RowBadge from './RowBadge.svelte';
  import RulingNote from './RulingNote.svelte';
  import { NOTHING_TO_MARK, SOURCE_WORDS, UNREAD_WORDS } from './wording';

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
  const showsName = $derived(!isGroup && (review.showNames || row.showsName || isCopy || answer.status !== 'answered'));
  const isSelected = $derived(open.selection.holds([row]));
  const isFolded = $derived(isGroup && open.queue.isFolded(row));
  const flagged = $derived(row.answers.filter(isFlagged).length);
  const groupSize = $derived(
    row.fullGroup.filter(({ isListed, marking }) => isListed && (row.isDistinct || !marking.pulledOut)).length,
  );
  const size = $derived(whole(row.answers.length) + (row.isPart ? ` of ${whole(groupSize)}` : ''));
  const sources = $derived(
    Object.entries(SOURCE_WORDS).flatMap(([origin, words]) => {
      const { length } = row.answers.filter(({ marking }) => marking.given?.origin === origin);
      if (length === 0 || (origin === 'paper' && answer.status === 'paper')) return [];
      return length === row.answers.length ? words : `${words}: ${whole(length)} of them`;
    }),
  );
</script>

{#snippet fold()}
  <span class="fold muted" data-control="fold" title={isFolded ? 'Unfold (-)' : 'Fold (-)'}>
    {#if isFolded}<ChevronRight size={14} />{:else}<ChevronDown size={14} />{/if}
  </span>
{/snippet}

<!-- An option can hold no controls, so its box and arrow are only drawn. Space and the minus key do the same. -->
<div role="option" class={['option', row.kind, { reached }]} aria-checked={isSelected} {...attributes}>
  {#if row.heading}<p class="heading">{row.heading}</p>{/if}
  <div class="line">
    {#if !open.blind}
      <span class="select" data-control="select">
        {#if !NOTHING_TO_MARK[answer.status]}
          <span class={['box', { on: isSelected }]}>
            {#if isSelected === 'mixed'}<Minus size={12} strokeWidth={3} />{:else if isSelected}<Check
                size={12}
                strokeWidth={3}
              />{/if}
          </span>
        {/if}
      </span>
    {/if}
    <div class="words">
      {#if row.isDistinct}
        {#if showsName}<p class="muted">{review.nameOf(answer)}</p>{/if}
        {#if !isCopy}
          <p class="distinct">
            <strong class="clamp" dir="auto">{answer.text}</strong>
            <span class="muted">× {size}</span>
            {#if isGroup}{@render fold()}{/if}
          </p>
          <RulingNote {open} {row} />
        {/if}
      {:else if isGroup}
        <strong class="note beside">{@render fold()}{row.isPart ? `${size} in a group` : `Group of ${size}`}</strong>
        {#if isFolded}
          {const wordings = $derived(wordingsOf(row.answers).length)}
          <p class="clamp" dir="auto">{answer.text}</p>
          {#if wordings > 1}<p class="muted tiny">{whole(wordings)} wordings</p>{/if}
        {/if}
      {:else}
        {#if showsName}<p class="muted">{review.nameOf(answer)}</p>{/if}
        <p class="clamp" dir="auto">{answer.text}</p>
        {#if unread}<p class="note conflict beside"><EyeOff size={12} />{UNREAD_WORDS[unread].label}</p>{/if}
        {#if pulledOut}<p class="muted note beside">Pulled out of its group</p>{/if}
        {#if open.conflictsOf(answer).length > 0}<p class="note conflict beside">
            <TriangleAlert size={12} />Conflict
          </p>{/if}
      {/if}
      {#if flagged > 0}
        <p class="note flag beside">
          <Flag size={12} />{flagged < row.answers.length ? `${whole(flagged)} flagged` : 'Flagged'}
        </p>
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
  [aria-checked='true'] .line {
    background: var(--accent-soft);
  }
  /* As high as the row, so that a click near the box does not end the selection. */
  .select {
    flex: none;
    align-self: stretch;
    width: 2.25rem;
    margin: -0.5rem -0.5rem -0.5rem -0.75rem;
    padding: 0.65rem 0 0 0.75rem;
  }
  .member .select {
    margin-block: -0.3rem;
    padding-top: 0.45rem;
  }
  .box {
    display: grid;
    place-items: center;
    width: 1rem;
    height: 1rem;
    border: 1px solid var(--line-strong);
    border-radius: 3px;
    background: var(--surface);
  }
  .select:hover .box {
    border-color: var(--accent);
  }
  .box.on {
    border-color: var(--accent-fill);
    background: var(--accent-fill);
    color: white;
  }
  .fold {
    display: flex;
    align-self: start;
    margin: -0.15rem -0.35rem;
    padding: 0.35rem;
    border-radius: var(--radius);
  }
  .fold:hover {
    background: var(--hover);
  }
  .flag {
    color: var(--accent);
    font-weight: 550;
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
