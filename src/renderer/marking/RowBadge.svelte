<script lang="ts">
  import { scoreOfDecision } from '../../classroom/points';
  import Badge from '../components/Badge.svelte';
  import MarkBadge from '../components/MarkBadge.svelte';
  import { MARK_LOOKS } from '../shared/marks';
  import { textOrStatus } from '../shared/status-words';
  import type { OpenQuestion } from './open-question.svelte';
  import { isMarkedAlone, type Row, targetsOf } from './rows';
  import { precedentOf } from './shared-marks';
  import { isUnmarked, lacksMark } from './sheet.svelte';
  import { outOf } from './wording';

  let { open, row }: { open: OpenQuestion; row: Row } = $props();

  const { question } = $derived(open.sheet);
  /** A distinct answer says apart how many were marked singly. */
  const answers = $derived(row.isDistinct && targetsOf(row).length > 0 ? targetsOf(row) : row.answers);
  const scores = $derived(answers.map(({ marking }) => marking.score).filter(({ verdict }) => verdict));
  const verdict = $derived(scores.at(0)?.verdict);
  const proposal = $derived(answers.map((answer) => open.rulings?.proposals.get(answer)).find(Boolean));
  const ruled = $derived(proposal && scoreOfDecision(question, proposal.decision));
  const proposed = $derived(ruled?.verdict ?? precedentOf(row)?.marking.score.verdict ?? open.suggestionFor(row)?.mark);
  const points = $derived.by(() => {
    if (row.kind === 'member' && !isMarkedAlone(answers[0])) return null;
    if (ruled || !row.isDistinct || answers.some(isUnmarked)) return ruled?.points ?? null;
    return scores.every(({ points }) => points === scores[0].points) ? (scores.at(0)?.points ?? null) : null;
  });
</script>

<!-- One width for all, so that a new mark or suggestion never wraps the answer's text anew. -->
<div>
  {#if row.answers.some(({ marking }) => marking.score.lookAgain)}
    <Badge tone="warning">Look again</Badge>
  {:else if proposed}
    <span class="suggestion-badge">
      <span class="visually-hidden">{ruled ? 'Ruling' : 'Suggestion'}:</span>
      {MARK_LOOKS[proposed].label}?
    </span>
  {:else if targetsOf(row).some(isUnmarked) || (!verdict && answers.some(lacksMark))}
    <span class="suggestion-badge">Not marked</span>
  {:else if !verdict}
    <Badge>{textOrStatus(row.answers[0])}</Badge>
  {:else if scores.some((score) => score.verdict !== verdict)}
    <Badge>Mixed marks</Badge>
  {:else}
    <MarkBadge mark={verdict} />
  {/if}
  {#if points !== null}<span class="muted tiny points">{outOf(points, question.points)}</span>{/if}
</div>

<style>
  div {
    display: flex;
    flex: none;
    flex-direction: column;
    align-items: end;
    width: 5.5rem;
  }
  .points {
    padding-right: 0.5rem;
  }
</style>
