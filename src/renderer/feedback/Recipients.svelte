<script lang="ts">
  import type { FeedbackPlan, PassedOver } from '../../api/types';
  import { groupBy } from '../../common/group-by';
  import { countOf } from '../../common/wording';
  import { listOfNames, OUTCOME_LOOKS } from '../exports/wording';

  let { plan }: { plan: FeedbackPlan } = $props();

  const labelOf = (reason: PassedOver['reason']): string =>
    reason === 'not-in-lms' ? 'Not found in the chosen file' : OUTCOME_LOOKS[reason].label;

  const { fileNames, passedOver } = $derived(plan);
  const byReason = $derived([...groupBy(passedOver, ({ reason }) => labelOf(reason))]);
  const counts = $derived(byReason.map(([label, students]) => `${students.length} ${label.toLowerCase()}`));
</script>

<p role="status">
  {#if fileNames.length === 0}
    No student gets a PDF.
  {:else}
    <strong>{countOf(fileNames.length, 'student gets', 'students get')} a PDF</strong>, named like
    <bdi class="muted">{fileNames[0]}</bdi>
  {/if}
</p>
{#if passedOver.length > 0}
  <details>
    <summary>No PDF for {countOf(passedOver.length, 'student')}: {counts.join(', ')}</summary>
    {#each byReason as [label, students] (label)}
      <p class="small"><strong>{label}:</strong> {listOfNames(students)}</p>
    {/each}
  </details>
{/if}

<style>
  details p {
    margin-top: 0.375rem;
  }
</style>
