<script lang="ts">
  import type { AssignmentOverview } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Table from '../components/Table.svelte';
  import { markingRoute } from '../paper/marking-route';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import MarkingProgress from './MarkingProgress.svelte';
  import { dayOf } from './wording';

  let { assignments }: { assignments: AssignmentOverview[] } = $props();
</script>

<Table label="Assignments">
  {#snippet head()}
    <th>Name</th>
    <th>Marking</th>
    <th class="number">Blank answers</th>
    <th class="number">Absent answers</th>
    <th><span class="visually-hidden">Actions</span></th>
  {/snippet}
  {#each assignments.toReversed() as { id, name, date, questions, counts } (id)}
    <tr>
      <th scope="row" class="name">
        <button class="link" onclick={() => navigate({ screen: 'assignment', id })}>{name}</button>
        <p class="muted small">{dayOf(date)} · {countOf(questions.length, 'question')}</p>
      </th>
      <td><MarkingProgress {counts} of={name} /></td>
      <td class="number">{whole(counts.blank)}</td>
      <td class="number">{whole(counts.absent)}</td>
      <td class="actions">
        {#if counts.marked > 0}
          <Button size="small" label="Results of {name}" to={{ screen: 'assignment-results', assignmentId: id }}>
            Results
          </Button>
        {/if}
        {#if counts.unmarked > 0}
          <Button size="small" label="Mark {name}" to={markingRoute({ id, questions })}>Mark</Button>
        {:else if counts.marked > 0}
          <Button size="small" label="Export {name}" to={{ screen: 'export', assignmentId: id }}>Export</Button>
        {/if}
      </td>
    </tr>
  {/each}
</Table>
