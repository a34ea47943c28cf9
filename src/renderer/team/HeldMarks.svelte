<!-- The marks of stale files, in groups that were held back for the same reasons. -->
<script lang="ts">
  import type { Assignment, HeldMark } from '../../api/types';
  import { groupBy } from '../../common/group-by';
  import { countOf } from '../../common/wording';
  import Card from '../components/Card.svelte';
  import { api } from '../connection';
  import HeldChoice from './HeldChoice.svelte';
  import HeldGroup from './HeldGroup.svelte';

  let { assignment, held, onchange }: { assignment: Assignment; held: HeldMark[]; onchange: () => void } = $props();

  const groups = $derived(groupBy(held, ({ fileId, questionId, doubts }) => [fileId, questionId, doubts].join()));
  const waiting = $derived(held.filter(({ choice }) => !choice).length);

  function choose(marks: HeldMark[], choice: HeldMark['choice']): Promise<void> {
    const keys = marks.map(({ key }) => key);
    return api.team.chooseHeld({ assignmentId: assignment.id, keys, choice }).finally(onchange);
  }
</script>

<Card
  title="Marks held back"
  description={waiting > 0
    ? `${countOf(waiting, 'mark')} to take or leave. None counts until you take it.`
    : 'You have taken or left them all, and can still change your mind.'}
  flush
>
  {#snippet actions()}
    {#if groups.size > 1 && waiting > 0}<HeldChoice marks={held} of="the held marks" onchoose={choose} />{/if}
  {/snippet}
  {#each groups as [key, marks] (key)}<HeldGroup {assignment} {marks} onchoose={choose} />{/each}
</Card>
