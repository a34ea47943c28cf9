<script lang="ts">
  import type { FittedParameters, Run } from '../../../api/types';
  import SaveButtons from '../../charts/SaveButtons.svelte';
  import Card from '../../components/Card.svelte';
  import Loaded from '../../components/Loaded.svelte';
  import Pager from '../../components/Pager.svelte';
  import Table from '../../components/Table.svelte';
  import { api } from '../../connection';
  import { Query } from '../../shared/query.svelte';
  import { saveCsv } from '../../shared/save';

  let { run, fold }: { run: Run; fold: number } = $props();

  const PAGE_SIZE = 12;
  let offset = $state(0);
  const query = new Query((signal) => api.runs.parameters({ id: run.id, fold }, { signal }));

  function save({ columns, rows, shared }: FittedParameters): void {
    saveCsv(`Parameters - ${run.name}`, [
      ['Skill', ...[...columns, ...shared].map(({ name }) => name)],
      ...rows.map(({ skill, values }) => [skill, ...values, ...shared.map(({ value }) => value)]),
    ]);
  }
</script>

<Loaded {query}>
  {#snippet children(parameters)}
    {#if parameters}
      {const { columns, rows, shared } = $derived(parameters)}
      <Card title="Fitted parameters" description="Of fold {fold}.">
        {#snippet actions()}<SaveButtons subject="the parameters" formats={{ CSV: () => save(parameters) }} />{/snippet}
        <Table label="Fitted parameters" class="journal">
          {#snippet head()}
            <th>Skill</th>
            {#each columns as { name } (name)}<th class="number">{name}</th>{/each}
          {/snippet}
          {#each rows.slice(offset, offset + PAGE_SIZE) as { skill, values } (skill)}
            <tr>
              <th scope="row">{skill}</th>
              {#each values as value, column (column)}<td class="number">{value.toFixed(3)}</td>{/each}
            </tr>
          {/each}
        </Table>
        <Pager thing="skill" total={rows.length} size={PAGE_SIZE} bind:offset />
        <ul class="muted small">
          {#each columns as { name, meaning } (name)}<li><strong>{name}.</strong> {meaning}</li>{/each}
          {#each shared as { name, value } (name)}<li><strong>{name}:</strong> {value.toFixed(3)}</li>{/each}
        </ul>
      </Card>
    {/if}
  {/snippet}
</Loaded>
