<script lang="ts">
  import Badge from '../../components/Badge.svelte';
  import Card from '../../components/Card.svelte';
  import Pager from '../../components/Pager.svelte';
  import Table from '../../components/Table.svelte';
  import { api } from '../../connection';
  import { Query } from '../../shared/query.svelte';
  import { STATUS_WORDS } from '../../shared/status-words';
  import { titleOf } from '../wording';
  import type { ClassPreview } from './class-import.svelte';

  /** `isOpen` is false once the files are read again, when the API no longer has these rows. */
  let { shown, isOpen }: { shown: ClassPreview; isOpen: boolean } = $props();

  const PAGE_SIZE = 8;

  let offset = $state(0);

  const importId = $derived(shown.importId);
  const questions = $derived(shown.questions.flatMap(({ inFiles }) => inFiles ?? []));
  const rows = new Query((signal) => api.classImports.rows({ importId, offset, limit: PAGE_SIZE }, { signal }));
</script>

<Card title="Students" description={rows.error ?? 'As the files give them.'} flush>
  {#snippet actions()}
    <div inert={!isOpen}><Pager thing="student" total={shown.students.length} size={PAGE_SIZE} bind:offset /></div>
  {/snippet}
  <Table label="Students and their answers" class="small">
    {#snippet head()}
      <th>Student</th>
      {#each questions as question, column (column)}<th class="truncate">{titleOf(question)}</th>{/each}
    {/snippet}
    {#each rows.value ?? [] as { name, identifier, section, answers }, row (row)}
      <tr>
        <th scope="row" class="name">
          {name}
          <p class="muted">{[identifier, section].filter(Boolean).join(' · ')}</p>
        </th>
        {#each answers as { status, text }, column (column)}
          <td>
            {#if status === 'answered' || text}<p class="clamp wraps">{text}</p>
            {:else}<Badge>{STATUS_WORDS[status].label}</Badge>{/if}
          </td>
        {/each}
      </tr>
    {/each}
  </Table>
</Card>

<style>
  th[scope='row'],
  td {
    vertical-align: top;
  }
  .truncate,
  td {
    min-width: 11rem;
    max-width: 16rem;
  }
</style>
