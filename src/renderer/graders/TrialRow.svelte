<script lang="ts">
  import { Trash2 } from '@lucide/svelte';
  import type { Suggestion } from '../../api/types';
  import { MARKS } from '../../grading/types';
  import Button from '../components/Button.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { sureness } from '../shared/format';
  import { MARK_LOOKS } from '../shared/marks';
  import type { TrialAnswer } from './trial.svelte';

  interface Props {
    answer: TrialAnswer;
    number: number;
    suggestion?: Suggestion;
    unreadable?: boolean;
    onremove?: () => unknown;
  }

  let { answer = $bindable(), number, suggestion, unreadable, onremove }: Props = $props();
</script>

{#snippet caption(text: string)}
  {#if number === 1}<span class="caption small" aria-hidden="true">{text}</span>{/if}
{/snippet}

<li>
  <div class="text">
    {@render caption('Answers')}
    <textarea aria-label="Answer {number}" dir="auto" rows="1" bind:value={answer.text}></textarea>
    {#if suggestion?.tooLong}
      <p class="too-long">Too long to read in one piece, so it is never suggested as correct. Read it yourself.</p>
    {/if}
  </div>
  <div>
    {@render caption('Suggestion')}
    <p class="suggestion small muted">
      {#if answer.mark}
        Marked by you
      {:else if unreadable}
        Grader cannot read this
      {:else if suggestion}
        <MarkBadge mark={suggestion.mark} />{sureness(suggestion.confidence)}
      {:else}
        –
      {/if}
    </p>
  </div>
  <div>
    {@render caption('Your mark')}
    <div class="removable">
      <div class="marks small" role="group" aria-label="Your mark for answer {number}">
        {#each MARKS as mark (mark)}
          <button
            aria-pressed={answer.mark === mark}
            disabled={!answer.text.trim()}
            onclick={() => (answer.mark = answer.mark === mark ? undefined : mark)}
          >
            {MARK_LOOKS[mark].label}
          </button>
        {/each}
      </div>
      <Button variant="quiet" icon={Trash2} label="Remove answer {number}" disabled={!onremove} onclick={onremove} />
    </div>
  </div>
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem 1rem;
  }
  .text {
    flex: 1 1 18rem;
    min-width: 0;
  }
  .caption {
    display: block;
    margin-bottom: 0.3rem;
    font-weight: 550;
  }
  .too-long {
    margin-top: 0.2rem;
    color: var(--warning);
    font-size: var(--font-tiny);
  }
  .suggestion {
    display: flex;
    align-items: center;
    justify-content: space-between;
    width: 9.5rem;
    height: var(--control-height);
    font-variant-numeric: tabular-nums;
    white-space: nowrap;
  }
  .marks {
    display: flex;
    padding: 2px;
    border-radius: var(--radius);
    background: var(--hover);
  }
  .marks button {
    padding: 0 0.6rem;
    border-radius: 6px;
    color: var(--muted);
    font-weight: 550;
  }
  .marks button:hover:enabled {
    color: var(--text);
  }
  .marks button[aria-pressed='true']:is(:enabled, :disabled) {
    background: var(--accent-fill);
    color: white;
  }
</style>
