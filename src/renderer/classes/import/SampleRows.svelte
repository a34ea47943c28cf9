<script lang="ts">
  import type { ClassPreview } from '../../../api/types';
  import Badge from '../../components/Badge.svelte';
  import Card from '../../components/Card.svelte';
  import Pager from '../../components/Pager.svelte';
  import Scroller from '../../components/Scroller.svelte';
  import { api } from '../../connection';
  import { Query } from '../../shared/query.svelte';
  import { titleOf } from '../wording';

  let { shown }: { shown: ClassPreview } = $props();

  const PAGE = 8;
  const WITHOUT_TEXT = { blank: 'Blank', absent: 'Absent', attachment: 'Picture or file', 'not-asked': 'Not asked' };

  let offset = $state(0);

  const importId = $derived(shown.importId);
  const questions = $derived(shown.questions.flatMap(({ inFiles }) => inFiles ?? []));
  const rows = new Query((signal) => api.classImports.rows({ importId, offset, limit: PAGE }, { signal }));
</script>

<Card title="Students" description={rows.error ?? 'As the files give them.'} flush>
  {#snippet actions()}
    <Pager thing="student" total={shown.students.length} size={PAGE} {offset} onchange={(to) => (offset = to)} />
  {/snippet}
  <Scroller label="Students and their answers">
    <table class="table small">
      <thead>
        <tr>
          <th>Student</th>
          {#each questions as question, place (place)}<th class="truncate">{titleOf(question)}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each rows.value ?? [] as { name, identifier, answers }, row (row)}
          <tr>
            <th scope="row" class="name">
              {name}
              <p class="muted">{identifier}</p>
            </th>
            {#each answers as { status, text }, column (column)}
              <td>
                {#if status === 'answered'}<p class="text">{text}</p>
                {:else}<Badge>{WITHOUT_TEXT[status]}</Badge>{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </Scroller>
</Card>

<style>
  tbody :is(th, td) {
    vertical-align: top;
  }
  .truncate,
  td {
    min-width: 11rem;
    max-width: 16rem;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    overflow-wrap: anywhere;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
  }
</style>
