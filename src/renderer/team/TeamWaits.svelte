<!-- For the screens that show or export marks: what the team's merges have left for the lead to decide. -->
<script lang="ts">
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignmentId }: { assignmentId: string } = $props();

  const waiting = new Query((signal) => api.team.waiting({ assignmentId }, { signal }));
  const { conflicts, held } = $derived(waiting.value ?? { conflicts: [], held: 0 });
</script>

{#if conflicts.length > 0 || held > 0}
  <Notice tone="warning">
    {#if conflicts.length > 0}
      Conflicts wait on {countOf(conflicts.length, 'answer')}. Such an answer has no mark until you settle it, unless
      you had given or chosen one.
    {/if}
    {#if held > 0}{countOf(held, 'mark is', 'marks are')} held back, for you to take or leave.{/if}
    {#snippet actions()}
      <Button size="small" to={{ screen: 'team', assignmentId }}>
        {conflicts.length > 0 ? 'Settle the conflicts' : 'See the held marks'}
      </Button>
    {/snippet}
  </Notice>
{/if}
