<script lang="ts">
  import Badge from '../components/Badge.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import { textOrStatus } from '../shared/status-words';
  import type { OpenQuestion } from './open-question.svelte';
  import type { Row } from './rows';
  import { precedentOf } from './shared-marks';
  import { isUnmarked } from './sheet.svelte';

  let { open, row }: { open: OpenQuestion; row: Row } = $props();

  const { verdict } = $derived(row.answers[0].marking.score);
  const proposed = $derived(precedentOf(row)?.marking.score.verdict ?? open.suggestionFor(row)?.mark);
</script>

<!-- One width for all, so that a new mark or suggestion never wraps the answer's text anew. -->
<div>
  {#if row.answers.some(({ marking }) => marking.score.lookAgain)}
    <Badge tone="warning">Look again</Badge>
  {:else if proposed}
    <span class="suggestion-badge">
      <span class="visually-hidden">Suggestion:</span>
      {MARK_LOOKS[proposed].label}?
    </span>
  {:else if row.answers.some(isUnmarked)}
    <span class="suggestion-badge">Not marked</span>
  {:else if !verdict}
    <Badge>{textOrStatus(row.answers[0])}</Badge>
  {:else if row.answers.some(({ marking }) => marking.score.verdict !== verdict)}
    <Badge>Mixed marks</Badge>
  {:else}
    <MarkBadge mark={verdict} />
  {/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    justify-content: end;
    width: 5.5rem;
  }
</style>
