<script lang="ts">
  import type { ClassSummary } from '../../api/types';
  import Scroller from '../components/Scroller.svelte';
  import { whole } from '../shared/format';
  import { navigate } from '../shared/navigation.svelte';
  import MarkingProgress from './MarkingProgress.svelte';
  import { dayOf } from './wording';

  let { classes }: { classes: ClassSummary[] } = $props();
</script>

<Scroller label="Your classes">
  <table class="table">
    <thead>
      <tr><th>Name</th><th class="number">Students</th><th class="number">Assignments</th><th>Marking</th></tr>
    </thead>
    <tbody>
      {#each classes as { id, name, studentCount, assignments, counts } (id)}
        {const latest = $derived(assignments.at(-1))}
        <tr>
          <th scope="row" class="name">
            <button class="link" onclick={() => navigate({ screen: 'class', id })}>{name}</button>
            {#if latest}<p class="muted small">Latest: {latest.name}, {dayOf(latest.date)}</p>{/if}
          </th>
          <td class="number">{whole(studentCount)}</td>
          <td class="number">{whole(assignments.length)}</td>
          <td><MarkingProgress {counts} of={name} /></td>
        </tr>
      {/each}
    </tbody>
  </table>
</Scroller>

<style>
  .table tr > :last-child {
    width: 16rem;
    padding-left: 2rem;
  }
</style>
