<!-- Each student's total on one assignment, with the way to excuse them or adjust it. -->
<script lang="ts">
  import type { StudentTotal } from '../../api/types';
  import { alphabetically } from '../../common/alphabetically';
  import { signed } from '../../common/wording';
  import Badge from '../components/Badge.svelte';
  import Button from '../components/Button.svelte';
  import Pager from '../components/Pager.svelte';
  import SearchBox from '../components/SearchBox.svelte';
  import Table from '../components/Table.svelte';
  import { OUTCOME_LOOKS } from '../exports/wording';
  import { searchIn } from '../shared/search';
  import StudentPolicyDialog from './StudentPolicyDialog.svelte';

  interface Props {
    assignmentId: string;
    students: StudentTotal[];
    onchange: () => void;
  }

  let { assignmentId, students, onchange }: Props = $props();

  const PAGE_SIZE = 10;

  let search = $state('');
  let wantedOffset = $state(0);
  let editedId = $state<number>();

  const sorted = $derived(students.toSorted((a, b) => alphabetically(a.name, b.name)));
  const found = $derived(searchIn(sorted, search, ({ name }) => name));
  // Lifting a policy can empty the last page.
  const offset = $derived(wantedOffset < found.length ? wantedOffset : 0);

  function find(typed: string): void {
    search = typed;
    wantedOffset = 0;
  }
</script>

{#if students.length > PAGE_SIZE || search}<SearchBox label="Find a student" value={search} onchange={find} />{/if}
<div class="framed">
  <Table label="Students’ totals">
    {#snippet head()}
      <th>Student</th>
      <th>Total</th>
      <th>Adjustment</th>
      <th><span class="visually-hidden">Actions</span></th>
    {/snippet}
    {#each found.slice(offset, offset + PAGE_SIZE) as { studentId, name, standing, total, maximum, adjustment } (studentId)}
      <tr>
        <th scope="row" class="name"><bdi>{name}</bdi></th>
        <td>
          {#if standing === 'marked'}
            {total} of {maximum}
          {:else}
            <Badge tone={OUTCOME_LOOKS[standing].tone}>{OUTCOME_LOOKS[standing].label}</Badge>
          {/if}
        </td>
        <td class="reason">
          {#if adjustment}<strong>{signed(adjustment.points)}</strong> <bdi>{adjustment.reason}</bdi>{/if}
        </td>
        <td class="actions">
          <Button size="small" label="Excuse or adjust {name}" onclick={() => (editedId = studentId)}>
            Excuse or adjust
          </Button>
        </td>
      </tr>
    {:else}
      <tr><td colspan="4" class="muted">No student matches.</td></tr>
    {/each}
  </Table>
</div>
<Pager thing="student" total={found.length} size={PAGE_SIZE} bind:offset={() => offset, (to) => (wantedOffset = to)} />

{#if editedId !== undefined}
  <StudentPolicyDialog {assignmentId} studentId={editedId} onsaved={onchange} onclose={() => (editedId = undefined)} />
{/if}

<style>
  th[scope='row'],
  td {
    padding-block: 0.375rem;
  }
  .reason {
    width: 40%;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
