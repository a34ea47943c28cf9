<!-- For the screens that show totals: the answers that are flagged for later, and the marks that a rule would not give. -->
<script lang="ts">
  import { Flag } from '@lucide/svelte';
  import type { Assignment } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';

  let { assignment, section }: { assignment: Assignment; section?: string } = $props();

  const progress = new Query((signal) => api.rulings.progress({ assignmentId: assignment.id, section }, { signal }));
  const withFlags = $derived(
    assignment.questions
      .map(({ id }, place) => ({ id, place, flagged: progress.value?.[id]?.flagged ?? 0 }))
      .filter(({ flagged }) => flagged > 0),
  );
  const flagCount = $derived(withFlags.reduce((sum, { flagged }) => sum + flagged, 0));
</script>

{#if flagCount > 0}
  <Notice>
    <div class="row">
      {countOf(flagCount, 'answer')} flagged for later:
      {#each withFlags as { id: questionId, place, flagged } (questionId)}
        <Button
          size="small"
          icon={Flag}
          to={{ screen: 'review', assignmentId: assignment.id, questionId, section, flagged: true }}
        >
          Question {place + 1}: {countOf(flagged, 'answer')}
        </Button>
      {/each}
    </div>
  </Notice>
{/if}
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
