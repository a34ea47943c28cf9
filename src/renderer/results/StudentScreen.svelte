<!-- One student's line of the gradebook, with the way to each of their scripts. -->
<script lang="ts">
  import { ChartSpline } from '@lucide/svelte';
  import { dayOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import PrintButtons from '../components/PrintButtons.svelte';
  import Table from '../components/Table.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { overallRule, overallShare } from './gradebook-columns';
  import { viewOf } from './grid/view.svelte';
  import { identifiersOf, nameOf } from './students';
  import { outOfText, pointsText, shareOf, shareText, standingWords } from './wording';

  let { classId, studentId }: { classId: string; studentId: number } = $props();

  const view = $derived(viewOf(classId));
  const query = new Query((signal) => api.results.gradebook({ classId, absentAsZero: view.absentAsZero }, { signal }));
  const student = $derived(query.value?.rows.find((row) => row.studentId === studentId));
  const details = $derived(student ? [query.value?.className, student.section, ...identifiersOf(student)] : []);

  const pointsOutOf = (points: number | null, maximum: number | null): string =>
    points === null ? '' : `${pointsText(points)} ${outOfText(maximum)}`;
</script>

<div class="report">
  <Page
    title={student ? nameOf(student) : 'Student'}
    description={details.filter(Boolean).join(' · ')}
    back={view.resumes
      ? { label: 'Gradebook', to: { screen: 'gradebook', classId, section: view.section } }
      : { label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
  >
    {#snippet actions()}
      {#if student}
        <PrintButtons name="{nameOf(student)} results" />
        <Button icon={ChartSpline} to={{ screen: 'class-mastery', classId, studentId }}>Mastery timeline</Button>
      {/if}
    {/snippet}
    <Loaded {query} waiting="Adding up the marks…">
      {#snippet children(book)}
        {#if !student}
          <Notice>That student is no longer in the class.</Notice>
        {:else if book.assignments.length === 0}
          <Notice>The class has no assignments yet.</Notice>
        {:else}
          {const { totals, overall } = $derived(student)}
          <Card title="Assignments" description={overallRule(book)} flush>
            <Table label="Assignments">
              {#snippet head()}
                <th>Name</th>
                <th>Date</th>
                <th class="number">Total</th>
                <th class="number">Percent</th>
                <th class="number">Class mean</th>
              {/snippet}
              {#each book.assignments as { id, name, date, maximum, mean }, place (id)}
                {const own = $derived(totals[place])}
                <tr>
                  <th scope="row" class="name">
                    <button class="link" onclick={() => navigate({ screen: 'script', assignmentId: id, studentId })}>
                      {name}
                    </button>
                  </th>
                  <td class="muted">{dayOf(date)}</td>
                  <td class="number">
                    {#if own.standing !== 'marked'}<span class="muted small">{standingWords(own.standing)}</span>{/if}
                    {pointsOutOf(own.total, own.maximum)}
                  </td>
                  <td class="number">{shareText(shareOf(own.total, own.maximum))}</td>
                  <td class="number muted">{shareText(shareOf(mean.mean, maximum))}</td>
                </tr>
              {/each}
              {#snippet foot()}
                <th scope="row" colspan="2"><strong>Overall</strong></th>
                <td class="number"><strong>{pointsOutOf(overall.points, overall.outOf)}</strong></td>
                <td class="number"><strong>{shareText(overallShare(overall))}</strong></td>
                <td class="number muted">{shareText(book.meanShare)}</td>
              {/snippet}
            </Table>
          </Card>
        {/if}
      {/snippet}
    </Loaded>
  </Page>
</div>
