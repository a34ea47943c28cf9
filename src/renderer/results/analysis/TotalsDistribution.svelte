<script lang="ts">
  import type { AssignmentAnalysis, Distribution } from '../../../api/types';
  import { countOf } from '../../../common/wording';
  import { describeNotSitting } from '../../classes/wording';
  import Card from '../../components/Card.svelte';
  import Stats, { type Stat } from '../../components/Stats.svelte';
  import { listOf, percent, whole } from '../../shared/format';
  import Histogram from './Histogram.svelte';
  import { alphaWord, coefficient, points, WITHOUT_TOTAL } from './wording';

  let { analysis }: { analysis: AssignmentAnalysis } = $props();

  const { totals, reliability, fewest } = $derived(analysis);
  const { students, outOf, distribution, withoutTotal, sectionsNotSitting } = $derived(totals);
  const reasons = $derived(withoutTotal.map((group) => `${whole(group.students)} ${WITHOUT_TOTAL[group.standing]}`));

  function statsOf(figures: Distribution): Stat[] {
    const shareOf = (value: number): string | undefined => (outOf ? percent(value / outOf) : undefined);
    const stats = [
      { label: 'Mean', value: points(figures.mean), detail: shareOf(figures.mean) },
      { label: 'Median', value: points(figures.median), detail: shareOf(figures.median) },
      { label: 'Standard deviation', value: points(figures.standardDeviation) },
      {
        label: 'Middle half',
        value: `${points(figures.lowerQuartile)}–${points(figures.upperQuartile)}`,
        detail: 'Lower to upper quartile',
      },
      { label: 'Range', value: `${points(figures.lowest)}–${points(figures.highest)}`, detail: 'Lowest to highest' },
    ];
    if (!reliability) return stats;
    const { alpha, questions, isConclusive } = reliability;
    const detail = `${isConclusive ? `${alphaWord(alpha)} · ` : ''}${countOf(questions, 'question')}`;
    return [...stats, { label: 'Consistency', value: coefficient(alpha), detail }];
  }
</script>

<div class="unbroken">
  <Card
    title="Distribution of totals"
    description="{countOf(students, 'student')} with a total{outOf ? `, out of ${points(outOf)}` : ''}."
  >
    {#if distribution === 'unmarked'}
      <p class="muted">This appears once most students have a total.</p>
    {:else if distribution === 'too-few'}
      <p class="muted">This needs the totals of {fewest.distribution} students.</p>
    {:else}
      <Stats stats={statsOf(distribution)} />
      <Histogram bins={distribution.bins} />
    {/if}
    <div class="muted small">
      {#if reasons.length > 0}<p>Without a total: {listOf(reasons)}.</p>{/if}
      {#if sectionsNotSitting.length > 0}<p>{describeNotSitting(sectionsNotSitting)}</p>{/if}
      {#if totals.isScaled}
        <p>Students drew questions that are worth more or less, so each total is scaled to the highest maximum.</p>
      {/if}
      {#if reliability}
        <p>
          Consistency is Cronbach’s alpha: it nears 1 when the same students do well on every question. It is often low
          for a short quiz, or one on several topics.
        </p>
      {/if}
    </div>
  </Card>
</div>
