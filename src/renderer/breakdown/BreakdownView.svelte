<!-- One way of dividing the predictions at a time: its table, its charts, and for groups, ABROCA. -->
<script lang="ts">
  import type { Breakdown, Slice } from '../../api/types';
  import { captionOf, measureTitle } from '../../breakdown/wording';
  import { alphabetically } from '../../common/alphabetically';
  import ChartCard from '../charts/ChartCard.svelte';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import Select from '../components/Select.svelte';
  import AbrocaCards from './AbrocaCards.svelte';
  import { calibrationOfSlices, intervalPlot } from './slice-plots';
  import SliceTable from './SliceTable.svelte';

  let { breakdown, source }: { breakdown: Breakdown; source: string } = $props();

  const PAGE_SIZE = 10;
  const ORDERS: Record<string, (a: Slice, b: Slice) => number> = {
    'Worst first': () => 0,
    'Largest first': (a, b) => b.count - a.count,
    'By name': (a, b) => alphabetically(a.name, b.name),
  };

  let picked = $state<number>();
  let order = $state('Worst first');
  let offset = $state(0);

  const { task, dimensions, measures } = $derived(breakdown);
  const firstFailing = $derived(
    dimensions.findIndex(({ slices }) => slices.some(({ findings }) => findings.length > 0)),
  );
  const chosen = $derived(picked ?? Math.max(0, firstFailing));
  const dimension = $derived(dimensions.at(chosen));
  const sorted = $derived(dimension?.ordered ? dimension.slices : (dimension?.slices.toSorted(ORDERS[order]) ?? []));
  const page = $derived(sorted.slice(offset, offset + PAGE_SIZE));
  const lead = $derived(measureTitle(task, measures[0]));
</script>

<Card title="Scores by slice">
  {#if dimension}
    <div class="row choices">
      <Select
        label="Divide by"
        value={chosen}
        choices={dimensions.map(({ title }, value) => ({ value, label: title }))}
        onchange={(index) => ([picked, offset] = [index, 0])}
      />
      {#if !dimension.ordered}
        <Select
          label="Order"
          value={order}
          choices={Object.keys(ORDERS).map((value) => ({ value, label: value }))}
          onchange={(value) => ([order, offset] = [value, 0])}
        />
      {/if}
      <div class="pages"><Pager thing="slice" total={sorted.length} size={PAGE_SIZE} bind:offset /></div>
    </div>
  {/if}
  <SliceTable {breakdown} {dimension} slices={page} />
  <p class="muted small">{captionOf(breakdown, dimension ?? breakdown)}</p>
</Card>

{#if dimension}
  {const titled = $derived(`${dimension.title}, ${source}`)}
  <div class="columns">
    <ChartCard
      title="{lead} by slice"
      description="The table’s slices, with 95% intervals."
      source={titled}
      plot={intervalPlot(breakdown, page)}
      height={340}
      empty={page.some(({ scores }) => scores[measures[0]]) ? undefined : 'None of these slices has that score.'}
    />
    <ChartCard
      title="Calibration by slice"
      description="Five at most, those with findings first."
      source={titled}
      plot={calibrationOfSlices(breakdown, page)}
      height={340}
      empty={page.some(({ calibration }) => calibration.length > 0) ? undefined : 'None of these slices has one.'}
    />
  </div>
  {#if dimension.name === 'group' && breakdown.abroca.length > 0}<AbrocaCards
      comparisons={breakdown.abroca}
      {source}
    />{/if}
{/if}

<style>
  .choices {
    align-items: end;
  }
  .pages {
    margin-left: auto;
  }
</style>
