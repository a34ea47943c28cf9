<script lang="ts">
  import { Grid3x3, PenLine, Tags } from '@lucide/svelte';
  import type { MasteryBasis } from '../../api/types';
  import Button from '../components/Button.svelte';
  import EmptyState from '../components/EmptyState.svelte';

  let { classId, basis }: { classId: string; basis: MasteryBasis } = $props();

  const { nextToMark, missingSkills, asOf } = $derived(basis);
</script>

{#if asOf !== undefined}
  <EmptyState icon={Grid3x3} title="No marks by that date" text="Choose a later date, or Latest." />
{:else if nextToMark}
  {const { assignmentId, name, questionId } = $derived(nextToMark)}
  <EmptyState
    icon={PenLine}
    title="No marks to go on yet"
    text="This page fills in by itself as you mark questions that have skills. Suggestions do not count until you accept them."
  >
    <Button variant="primary" to={{ screen: 'review', assignmentId, questionId }}>
      Mark {name}
    </Button>
  </EmptyState>
{:else if missingSkills.length > 0}
  <EmptyState
    icon={Tags}
    title="The questions need skills"
    text="Say what each question tests, such as “Adding fractions”. The marks that you have already given then count at once."
  >
    {#each missingSkills as { assignmentId, name }, index (assignmentId)}
      <Button variant={index === 0 ? 'primary' : 'secondary'} to={{ screen: 'assignment', id: assignmentId }}>
        Add skills to {name}
      </Button>
    {/each}
  </EmptyState>
{:else}
  <EmptyState
    icon={Grid3x3}
    title="No answers yet"
    text="Import the class’s answers, give each question a skill, and mark them. This page then fills in by itself."
  >
    <Button variant="primary" to={{ screen: 'class', id: classId }}>Go to the class</Button>
  </EmptyState>
{/if}
