<script lang="ts">
  import type { GroupComparison } from '../../api/types';
  import { ABROCA_CAPTION, figure, pText } from '../../breakdown/wording';
  import ChartCard from '../charts/ChartCard.svelte';
  import Card from '../components/Card.svelte';
  import Pager from '../components/Pager.svelte';
  import Select from '../components/Select.svelte';
  import Table from '../components/Table.svelte';
  import { abrocaPlot } from './slice-plots';

  let { comparisons, source }: { comparisons: GroupComparison[]; source: string } = $props();

  const PAGE_SIZE = 8;
  let offset = $state(0);
  let drawn = $state(0);
</script>

<div class="columns">
  <Card title="ABROCA" description="Each group against {comparisons[0].reference}.">
    <Table label="ABROCA" class="journal">
      {#snippet head()}
        <th>Group</th>
        {#each ['ABROCA', 'By chance', '95% under', 'p'] as title (title)}<th class="number">{title}</th>{/each}
      {/snippet}
      {#each comparisons.slice(offset, offset + PAGE_SIZE) as { group, abroca, byChance, chanceLimit, p } (group)}
        <tr>
          <th scope="row">{group}</th>
          {#each [abroca, byChance, chanceLimit] as area, column (column)}<td class="number">{figure(area)}</td>{/each}
          <td class="number">{pText(p)}</td>
        </tr>
      {/each}
    </Table>
    <Pager thing="group" total={comparisons.length} size={PAGE_SIZE} bind:offset />
    <p class="muted small">{ABROCA_CAPTION}</p>
  </Card>
  <ChartCard
    title="ROC curves by group"
    description="ABROCA is the shaded area."
    source="{comparisons[drawn].group}, {source}"
    plot={abrocaPlot(comparisons[drawn])}
  >
    {#if comparisons.length > 1}
      <div class="fields">
        <Select
          label="Group"
          value={drawn}
          choices={comparisons.map(({ group }, value) => ({ value, label: group }))}
          onchange={(index) => (drawn = index)}
        />
      </div>
    {/if}
  </ChartCard>
</div>
