<script lang="ts">
  import Button from '../../components/Button.svelte';
  import Card from '../../components/Card.svelte';
  import Table from '../../components/Table.svelte';
  import type { ClassImport } from './class-import.svelte';

  let { work }: { work: ClassImport } = $props();
</script>

{#if work.unsureTable}
  {const { name, header, firstRows } = $derived(work.unsureTable)}
  <Card
    title="Answers or points?"
    description="The numbers in {name} could be what your students answered, or the points that you gave them."
  >
    <div class="framed">
      <Table label="The first rows of {name}" class="small sample">
        {#snippet head()}
          {#each header as heading, column (column)}<th>{heading}</th>{/each}
        {/snippet}
        {#each firstRows as cells, row (row)}
          <tr>
            {#each header.keys() as column (column)}<td>{cells[column]}</td>{/each}
          </tr>
        {/each}
      </Table>
    </div>
    <div class="row">
      <Button onclick={() => work.readWith(name, { cells: 'points' })}>They are points that I gave</Button>
      <Button onclick={() => work.readWith(name, { cells: 'answers' })}>They are students’ answers</Button>
    </div>
  </Card>
{/if}
