<script lang="ts">
  import Badge from '../../components/Badge.svelte';
  import Card from '../../components/Card.svelte';
  import Pager from '../../components/Pager.svelte';
  import Scroller from '../../components/Scroller.svelte';
  import { titleOf } from '../wording';
  import type { Shown } from './class-import.svelte';

  let { shown }: { shown: Shown } = $props();

  const PAGE = 8;
  const WITHOUT_TEXT = { blank: 'Blank', absent: 'Absent', attachment: 'Picture or file', 'not-asked': 'Not asked' };

  let offset = $state(0);

  const { students, questions, answers } = $derived(shown.submissions);
  const rows = $derived([...students.keys()].slice(offset, offset + PAGE));
  const onPage = $derived(answers.filter(({ student }) => student >= offset && student < offset + PAGE));
</script>

<Card title="Students" description="As the files give them." flush>
  {#snippet actions()}
    <Pager thing="student" total={students.length} size={PAGE} {offset} onchange={(to) => (offset = to)} />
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
        {#each rows as row (row)}
          {const { email, login, number } = $derived(students[row])}
          <tr>
            <th scope="row" class="name">
              {shown.incomingNames[row]}
              <p class="muted">{[email, login, number].find((text) => text && text !== shown.incomingNames[row])}</p>
            </th>
            {#each questions.keys() as column (column)}
              {const answer = $derived(onPage.find(({ student, question }) => student === row && question === column))}
              <td>
                {#if answer?.status === 'answered'}<p class="text">{answer.text}</p>
                {:else}<Badge>{WITHOUT_TEXT[answer?.status ?? 'absent']}</Badge>{/if}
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
