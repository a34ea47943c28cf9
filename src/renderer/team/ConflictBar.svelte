<!-- For the marking screen: how many conflicts wait, and what the markers gave the answer that is open. -->
<script lang="ts">
  import { scoreOfDecision } from '../../classroom/points';
  import { countOf } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import { api } from '../connection';
  import type { Review } from '../marking/review.svelte';
  import { outOf } from '../marking/wording';
  import { listOf } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';

  let { review }: { review: Review } = $props();

  const assignmentId = $derived(review.assignment.id);
  const atFirst = new Query((signal) => api.team.waiting({ assignmentId }, { signal }));
  const answerIds = $derived(atFirst.value?.conflicts.map(({ answerId }) => answerId) ?? []);
  /** Changes only when she marks one of those answers, so that no other key asks again. */
  const theirMarks = $derived(JSON.stringify(review.open.sheet.find(answerIds).map(({ marking }) => marking.given)));
  const now = new Query(async (signal) => {
    void theirMarks;
    if (answerIds.length === 0) return [];
    await review.open.sheet.settled();
    return (await api.team.waiting({ assignmentId, answerIds }, { signal })).conflicts;
  });
  const conflicts = $derived(now.value ?? []);

  $effect(() => {
    const answers = review.open.sheet.find(conflicts.map(({ answerId }) => answerId));
    for (const answer of answers) answer.inConflict = true;
    return () => answers.forEach((answer) => (answer.inConflict = false));
  });

  const onThisAnswer = $derived.by(() => {
    const { queue, sheet, blind } = review.open;
    const answers = queue.current?.answers ?? [];
    const conflict = answers.length === 1 && !blind && conflicts.find(({ answerId }) => answerId === answers[0].id);
    return (conflict ? conflict.marks : []).map((mark) => {
      const { points } = scoreOfDecision(sheet.question, mark);
      return `${mark.marker} gave ${points === null ? 'ticks that need another look' : outOf(points, sheet.question.points)}`;
    });
  });
</script>

{#if conflicts.length > 0}
  <p class="beside small">
    <Badge tone="warning">Conflicts wait on {countOf(conflicts.length, 'answer')}</Badge>
    <button class="link" onclick={() => navigate({ screen: 'team', assignmentId })}>Settle the conflicts</button>
    {#if onThisAnswer.length > 0}<span class="truncate">This is one of them: {listOf(onThisAnswer)}.</span>{/if}
  </p>
{/if}

<style>
  button {
    flex: none;
  }
</style>
