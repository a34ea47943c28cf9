<script lang="ts">
  import { Ban, Check, Flag, History, Keyboard, Redo2, TriangleAlert, Undo2 } from '@lucide/svelte';
  import { policyWordsOf } from '../../classroom/policies';
  import { titleOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import { whole } from '../shared/format';
  import { reading } from '../shared/reading.svelte';
  import Key from './Key.svelte';
  import type { Review } from './review.svelte';

  let { review }: { review: Review } = $props();
</script>

<div class="tabs" role="group" aria-label="Questions">
  {#each review.assignment.questions as question, index (question.id)}
    {const isOpen = $derived(index === review.questionIndex)}
    {const { unmarked, toCheck, flagged } = $derived(review.progressOf(question.id))}
    {const toLookAt = $derived(
      (toCheck > 0 ? `, ${whole(toCheck)} to check` : '') + (flagged > 0 ? `, ${whole(flagged)} flagged` : ''),
    )}
    {const current = $derived(isOpen ? review.open.sheet.question : question)}
    {const progress = $derived(unmarked === 0 ? 'all marked' : `${whole(unmarked)} to mark`)}
    {const fractionRead = $derived<number | undefined>(reading.status.questions[question.id])}
    <button
      aria-current={isOpen}
      aria-label="Question {index + 1}, {current.voided ? 'voided' : progress}{toLookAt}"
      title={[titleOf(question), ...policyWordsOf(current)].join('\n') +
        (fractionRead === undefined ? '' : '\nThe grader has not finished reading its answers.')}
      onclick={() => review.run(() => review.turnTo(question.id))}
    >
      {index + 1}{#if flagged > 0}<Flag size={12} strokeWidth={3} />{/if}{#if current.voided}<Ban
          size={12}
          strokeWidth={3}
        />{:else if toCheck > 0}<TriangleAlert size={12} strokeWidth={3} />{:else if unmarked + flagged === 0}<Check
          size={12}
          strokeWidth={3}
        />{/if}
      {#if fractionRead !== undefined}<span class="unread" style:--read="{fractionRead * 100}%"></span>{/if}
    </button>
  {/each}
</div>
<div class="tools">
  <Button
    size="small"
    variant="quiet"
    icon={Undo2}
    label="Undo"
    onclick={() => review.run(() => review.retrace('undo'))}
  />
  <Button
    size="small"
    variant="quiet"
    icon={Redo2}
    label="Redo"
    onclick={() => review.run(() => review.retrace('redo'))}
  />
  <Button size="small" variant="quiet" icon={History} onclick={() => (review.dialog = { name: 'history' })}>
    History
  </Button>
  <Button size="small" variant="quiet" icon={Keyboard} onclick={() => (review.dialog = { name: 'keys' })}>
    Keys<Key name="?" />
  </Button>
</div>
<Button size="small" onclick={() => review.run(() => review.export())}>
  {review.isPack ? 'Go to the pack' : 'Export'}
</Button>

<style>
  .tools {
    display: flex;
  }
  .tabs {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    padding: 2px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  .unread {
    position: absolute;
    inset: auto 0.4rem 2px;
    height: 2px;
    border-radius: 1px;
    background: linear-gradient(
      to right,
      currentColor var(--read),
      color-mix(in srgb, currentColor 25%, transparent) 0
    );
  }
  .tabs button {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.1rem;
    min-width: 2.25rem;
    height: 1.625rem;
    border-radius: 6px;
    font-size: var(--font-small);
    font-weight: 550;
  }
  .tabs button:hover {
    background: var(--hover);
  }
  .tabs button[aria-current='true'] {
    background: var(--accent-fill);
    color: white;
  }
</style>
