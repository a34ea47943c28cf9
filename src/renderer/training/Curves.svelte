<script lang="ts">
  import { untrack } from 'svelte';
  import type { EpochPoint } from '../../api/types';
  import ChartCard from '../charts/ChartCard.svelte';
  import { UNDEFINED_AUC } from '../shared/format';
  import { aucPlot, lossPlot } from './curve-plots';

  let { points, source }: { points: EpochPoint[]; source: string } = $props();

  // Progress arrives many times an epoch. The charts are drawn again only for a new point.
  const latest = $derived(JSON.stringify(points.at(-1)));
  const drawn = $derived(latest ? untrack(() => points) : []);
  const loss = $derived(lossPlot(drawn));
  const auc = $derived(aucPlot(drawn));

  const waiting = $derived(drawn.length === 0 ? 'The curve starts after the first epoch.' : undefined);
  const noAuc = $derived.by(() => {
    if (drawn.some(({ validationAuc }) => validationAuc !== null)) return undefined;
    return drawn.some(({ validationLoss }) => validationLoss !== null) ? UNDEFINED_AUC : 'Nothing has been validated.';
  });
</script>

<div class="columns">
  <ChartCard title="Loss" description="Lower is better." {source} plot={loss} empty={waiting} />
  <ChartCard
    title="Validation AUC"
    description="The best epoch is the one kept."
    {source}
    plot={auc}
    empty={waiting ?? noAuc}
  />
</div>
