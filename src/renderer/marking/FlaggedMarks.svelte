<!-- For the screens that show totals: the marks in them that a closed question's rule would not give. -->
<script lang="ts">
  import type { Assignment } from '../../api/types';
  import { isClosed } from '../../classroom/closed';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignment, section }: { assignment: Assignment; section?: string } = $props();

  const progress = new Query(async (signal) => {
    const { id: assignmentId, questions } = assignment;
    return questions.some(isClosed) ? api.rulings.progress({ assignmentId, section }, { signal }) : null;
  });
</script>

{#each assignment.questions as { id: questionId }, place (questionId)}
  {const toCheck = $derived(progress.value?.[questionId]?.toCheck ?? 0)}
  {#if toCheck > 0}
    <Notice tone="warning">
      Question {place + 1} has {countOf(toCheck, 'mark')} that its rule would not give. A mark counts until you change it.
      {#snippet actions()}
        <Button
          size="small"
          label="Check question {place + 1}"
          to={{ screen: 'review', assignmentId: assignment.id, questionId, section }}
        >
          Check
        </Button>
      {/snippet}
    </Notice>
  {/if}
{/each}
