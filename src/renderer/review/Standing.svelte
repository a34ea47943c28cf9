<script lang="ts">
  import Badge from '../components/Badge.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import type { OpenQuestion } from './open-question.svelte';
  import { isUnmarked, type Row } from './rows';

  let { open, row }: { open: OpenQuestion; row: Row } = $props();

  const { status, marking } = $derived(row.answers[0]);
  const suggestion = $derived(open.suggestionFor(row));
</script>

<!-- One width for all, so that a new mark or suggestion never wraps the answer's text anew. -->
<div>
  {#if suggestion}
    <span class="suggestion">
      <span class="visually-hidden">Suggestion:</span>
      {MARK_LOOKS[suggestion.mark].label}?
    </span>
  {:else if row.answers.some(isUnmarked)}
    <span class="suggestion">Not marked</span>
  {:else if !marking.given}
    <Badge>{status === 'blank' ? 'Blank' : 'Absent'}</Badge>
  {:else if row.answers.some((other) => other.marking.given?.mark !== marking.given?.mark)}
    <Badge>Mixed marks</Badge>
  {:else}
    <MarkBadge mark={marking.given.mark} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: end;
    width: 5.5rem;
  }
  .suggestion {
    position: relative;
    padding: 0 0.5rem;
    border: 1px dashed var(--line-strong);
    border-radius: 1rem;
    color: var(--muted);
    font-size: var(--font-tiny);
    line-height: 1.2rem;
    white-space: nowrap;
  }
</style>
