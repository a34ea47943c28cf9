<script lang="ts">
  import type { Script, ScriptLeftOut } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import { STATUS_WORDS } from '../shared/status-words';

  let { script }: { script: Script } = $props();

  function pointsOf({ status, points, outOf }: ScriptLeftOut): string {
    if (status === 'absent' || status === 'not-asked') return STATUS_WORDS[status].label;
    if (script.standing === 'excused') return 'Excused';
    return points === null ? 'Points unknown' : `${points}/${outOf ?? '?'}`;
  }
</script>

<Card
  title="Questions that were left out"
  description="Their answers are not stored here, but their points count towards the total."
  flush
>
  {#snippet actions()}
    <Button size="small" to={{ screen: 'export', assignmentId: script.assignment.id }}>Give their points</Button>
  {/snippet}
  <ul>
    {#each script.leftOut as question (question.id)}
      <li class="card-row apart"><bdi class="wraps">{question.text}</bdi><strong>{pointsOf(question)}</strong></li>
    {/each}
  </ul>
</Card>

<style>
  strong {
    flex: none;
  }
</style>
