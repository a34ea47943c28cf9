<script lang="ts">
  import type { Scoring } from '../../api/types';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import EffectNotice from './EffectNotice.svelte';

  /** The question, as its form shows it. */
  let { id, points, rubric, rightOrWrong }: Scoring & { id: number } = $props();

  const effect = new Query(async () => {
    const weighed = rubric.map((keyPoint) => ({ ...keyPoint, points: keyPoint.points ?? 0 }));
    return api.questions.effect({ id, points, rubric: weighed, rightOrWrong });
  });
</script>

<EffectNotice title="Saving changes what your marks earn" effect={effect.value}>
  Changing the question back restores them.
</EffectNotice>
