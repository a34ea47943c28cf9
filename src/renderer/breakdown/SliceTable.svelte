<script lang="ts">
  import type { Breakdown, DimensionResult, Slice } from '../../api/types';
  import { countedIn, figure, findingLabel, intervalText, measureTitle, shownMeasures } from '../../breakdown/wording';
  import { capitalised } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Table from '../components/Table.svelte';
  import { whole } from '../shared/format';

  let { breakdown, dimension, slices }: { breakdown: Breakdown; dimension?: DimensionResult; slices: Slice[] } =
    $props();

  const { task, overall } = $derived(breakdown);
  const unit = $derived((dimension ?? breakdown).unit);
  const showsUnits = $derived(unit !== countedIn(task));
  const measures = $derived(shownMeasures(breakdown));
</script>

{#snippet cells({ name, count, units, scores, calibrationError, findings, note }: Slice, unitsApply: boolean)}
  <th scope="row" class="name">
    {name}
    {#each findings as finding (finding.measure)}<Badge tone="warning">{findingLabel(task, finding)}</Badge>{/each}
    {#if note}<span class="muted tiny aside">{note}</span>{/if}
  </th>
  <td class="number">{whole(count)}</td>
  {#if showsUnits}<td class="number">{unitsApply ? whole(units) : ''}</td>{/if}
  {#each measures as measure (measure)}
    <td class="number">
      {figure(scores[measure]?.value)}<span class="muted tiny aside">
        {measure === 'predicted' ? '' : intervalText(scores[measure])}
      </span>
    </td>
  {/each}
  <td class="number">{figure(calibrationError)}</td>
{/snippet}

{#snippet foot()}{@render cells(overall, unit === breakdown.unit)}{/snippet}

<Table label="Scores by slice" class="journal" {foot}>
  {#snippet head()}
    <th>{dimension?.title ?? 'Slice'}</th>
    <th class="number">{capitalised(countedIn(task))}s</th>
    {#if showsUnits}<th class="number">{capitalised(unit)}s</th>{/if}
    {#each measures as measure (measure)}<th class="number">{measureTitle(task, measure)}</th>{/each}
    <th class="number">Calibration error</th>
  {/snippet}
  {#each slices as slice (slice.name)}<tr>{@render cells(slice, true)}</tr>{/each}
</Table>

<style>
  th.number {
    vertical-align: bottom;
    white-space: normal;
  }
  .number:not(:last-child) {
    padding-inline: 0.5rem;
  }
  .aside {
    display: block;
    font-weight: 400;
  }
</style>
