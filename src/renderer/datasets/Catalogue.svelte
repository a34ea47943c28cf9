<script lang="ts">
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import CatalogueRow from './CatalogueRow.svelte';

  const catalogue = new Query(() => api.datasets.catalogue());
</script>

<Card
  title="Public data sets"
  description="The benchmarks of the BiDKT paper, with the figures that it reports. Each download is verified, and keeps its published split."
  flush
>
  <Loaded query={catalogue}>
    {#snippet children(entries)}
      <Table label="Public data sets">
        {#snippet head()}
          <th>Name</th>
          <th>Prepared by</th>
          <th class="number">Interactions</th>
          <th class="number">Students</th>
          <th class="number" title="Combinations of skills; for Statics, items">Subjects</th>
          <th class="number">Paper’s AUC</th>
          <th><span class="visually-hidden">Actions</span></th>
        {/snippet}
        {#each entries as entry (entry.id)}<CatalogueRow {entry} />{/each}
      </Table>
    {/snippet}
  </Loaded>
</Card>
