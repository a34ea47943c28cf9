<script lang="ts">
  import type { Script } from '../../api/types';
  import Card from '../components/Card.svelte';
  import { describeTotal } from '../exports/change-wording';
  import { navigate } from '../shared/navigation.svelte';

  let { script }: { script: Script } = $props();

  const open = (assignmentId: string): void =>
    navigate({ screen: 'script', assignmentId, studentId: script.studentId });
</script>

<Card title="All their assignments" flush>
  <ul>
    {#each script.assignments as assignment (assignment.id)}
      <li class="card-row apart">
        {#if assignment.id === script.assignment.id}
          <strong class="wraps" aria-current="page">{assignment.name}</strong>
        {:else}
          <button class="link" onclick={() => open(assignment.id)}>{assignment.name}</button>
        {/if}
        <span>{describeTotal(assignment)}</span>
      </li>
    {/each}
  </ul>
</Card>

<style>
  span {
    flex: none;
  }
</style>
