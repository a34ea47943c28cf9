<script lang="ts">
  import { countOf } from '../../../common/wording';
  import Badge from '../../components/Badge.svelte';
  import { listOf } from '../../shared/format';
  import { describeNotSitting } from '../wording';
  import type { ClassPreview } from './class-import.svelte';

  let { shown }: { shown: ClassPreview } = $props();

  const MOST_MOVES_NAMED = 12;

  const { sections, moves, filled, notSitting } = $derived(shown.sections);
  const namedMoves = $derived([
    ...moves
      .slice(0, MOST_MOVES_NAMED)
      .map(({ student, from, to }) => `${shown.students[student].name} from ${from} to ${to}`),
    ...(moves.length > MOST_MOVES_NAMED ? [countOf(moves.length - MOST_MOVES_NAMED, 'other student')] : []),
  ]);
  const areStrangers = $derived(shown.students.every(({ id }) => id === null));
</script>

{#if sections.length > 0}
  <ul class="row small" aria-label="Sections">
    {#each sections as { name, students, isNew } (name)}
      <li>
        <strong>{name}</strong>
        <span class="muted">{countOf(students, 'student')}</span>
        {#if isNew && shown.target.classId}<Badge tone="accent">New section</Badge>{/if}
      </li>
    {/each}
  </ul>
{/if}
{#if shown.target.assignmentId && shown.hasAnswers && areStrangers}
  <p class="small">
    These students join the class, and are marked together with the others. To keep them apart, choose a new class.
  </p>
{/if}
{#if filled > 0}<p class="small">This gives a section to {countOf(filled, 'student')} who had none.</p>{/if}
{#if moves.length > 0}<p class="small">This moves {listOf(namedMoves)}.</p>{/if}
{#if shown.hasAnswers && notSitting.sections.length > 0}
  <p class="muted small">{describeNotSitting(notSitting.sections)}</p>
{/if}

<style>
  ul {
    column-gap: 1.5rem;
    overflow-wrap: anywhere;
  }
</style>
