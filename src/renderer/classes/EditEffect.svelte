<script lang="ts">
  import type { Scoring } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  /** The question, as its form shows it. */
  let { id, points, rubric, rightOrWrong }: Scoring & { id: number } = $props();

  const effect = new Query(async () => {
    const weighed = rubric.map((keyPoint) => ({ ...keyPoint, points: keyPoint.points ?? 0 }));
    return api.questions.effect({ id, points, rubric: weighed, rightOrWrong });
  });
  const { raised, lowered, lookAgain } = $derived(effect.value ?? { raised: 0, lowered: 0, lookAgain: 0 });
</script>

{#if raised + lowered + lookAgain > 0}
  <Notice tone="warning" title="Saving changes what your marks earn">
    {#if lowered > 0}{countOf(lowered, 'answer')} will earn a smaller share of the question’s points.{/if}
    {#if raised > 0}{countOf(raised, 'answer')} will earn a larger share of the question’s points.{/if}
    {#if lookAgain > 0}{countOf(lookAgain, 'answer')} will have no points until you look again.{/if}
    Changing the question back restores them.
  </Notice>
{/if}
