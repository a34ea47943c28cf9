<!-- The policies that the exported totals are under. It shows nothing where there are none. -->
<script lang="ts">
  import type { ExportSummary } from '../../api/types';
  import { policyWordsOf } from '../../classroom/policies';
  import { titleOf } from '../classes/wording';
  import Card from '../components/Card.svelte';
  import PolicyBadges from './PolicyBadges.svelte';
  import StudentTotals from './StudentTotals.svelte';

  let { summary, onchange }: { summary: ExportSummary; onchange: () => void } = $props();

  const { assignment, policies } = $derived(summary);
  const questions = $derived(assignment.questions.filter((question) => policyWordsOf(question).length > 0));
</script>

{#if questions.length + policies.length > 0}
  <Card title="Policies" description="Every export follows these.">
    {#each questions as question (question.id)}
      <p class="beside">
        <span class="truncate">Q{assignment.questions.indexOf(question) + 1}. {titleOf(question)}</span>
        <PolicyBadges {question} />
      </p>
    {/each}
    {#if policies.length > 0}<StudentTotals assignmentId={assignment.id} students={policies} {onchange} />{/if}
  </Card>
{/if}
