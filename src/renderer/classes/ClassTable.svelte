<script lang="ts">
  import type { ClassSummary } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Table from '../components/Table.svelte';
  import { markingRoute } from '../paper/marking-route';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import MarkingProgress from './MarkingProgress.svelte';
  import { dayOf } from './wording';

  let { classes }: { classes: ClassSummary[] } = $props();
</script>

<Table label="Your classes">
  {#snippet head()}
    <th>Name</th>
    <th class="number">Students</th>
    <th class="number">Assignments</th>
    <th class="marking">Marking</th>
    <th><span class="visually-hidden">Actions</span></th>
  {/snippet}
  {#each classes as { id, name, studentCount, assignments, counts } (id)}
    {const latest = $derived(assignments.at(-1))}
    {const waiting = $derived(assignments.findLast(({ counts }) => counts.unmarked > 0))}
    {const marked = $derived(assignments.findLast(({ counts }) => counts.marked > 0))}
    <tr>
      <th scope="row" class="name">
        <button class="link" onclick={() => navigate({ screen: 'class', id })}>{name}</button>
        {#if latest}<p class="muted small">Latest: {latest.name}, {dayOf(latest.date)}</p>{/if}
      </th>
      <td class="number">{whole(studentCount)}</td>
      <td class="number">{whole(assignments.length)}</td>
      <td class="marking"><MarkingProgress {counts} of={name} /></td>
      <td class="actions">
        {#if waiting}
          <Button size="small" label="Mark {waiting.name}" to={markingRoute(waiting)}>Mark</Button>
        {:else if marked}
          <Button
            size="small"
            label="Results of {marked.name}"
            to={{ screen: 'assignment-results', assignmentId: marked.id }}
          >
            Results
          </Button>
        {/if}
      </td>
    </tr>
  {/each}
</Table>

<style>
  .marking {
    width: 16rem;
    padding-left: 2rem;
  }
</style>
