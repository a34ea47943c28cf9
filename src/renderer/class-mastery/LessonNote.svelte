<script lang="ts">
  import type { Reteach } from '../../api/types';
  import SkillNote from './SkillNote.svelte';
  import StuckStudents from './StuckStudents.svelte';
  import {
    captionOf,
    compareSections,
    countsTime,
    describeResult,
    describeStuck,
    describeTally,
    describeTime,
    PARTIAL_RULES,
  } from './wording';

  let { classId, reteach }: { classId: string; reteach: Reteach } = $props();

  const { skills, otherSkills, answersToTell } = $derived(reteach);
</script>

<article class="panel" aria-label="Note for the next lesson">
  {#each skills as weak, index (weak.skill)}
    <div><SkillNote {classId} number={index + 1} {weak} {reteach} /></div>
  {:else}
    <div><h2>No skill needs the whole {reteach.section ? 'section' : 'class'}’s time</h2></div>
  {/each}

  {#if otherSkills.length > 0}
    <div class="stack">
      <h2>{skills.length > 0 ? 'The other skills' : 'Skill by skill'}</h2>
      {#each otherSkills as result (result.skill)}
        <div class="other">
          <h3>{result.skill}</h3>
          <p class="muted small">
            {describeResult(result, reteach)}
            {compareSections(result)}
            {describeStuck(result, answersToTell)}
          </p>
          <StuckStudents {classId} stuck={result.stuck} asOf={reteach.asOf} />
        </div>
      {/each}
    </div>
  {/if}

  <div class="other muted small">
    <p>
      A student is stuck if at least two thirds of their recent answers on the skill were wrong or blank, one of them in
      their latest assignment. Recent answers go back by whole assignments until there are {answersToTell}. A partly
      right answer never counts as wrong for this. Beside each name are all their answers on that skill.
    </p>
    <p>
      {captionOf(reteach)}. In the percentages and the order of the skills, a partial mark counts as {PARTIAL_RULES[
        reteach.partialCredit
      ].toLowerCase()}.
      {describeTally(reteach.tally)}
      {#if countsTime(reteach)}{describeTime(reteach)}{/if}
    </p>
  </div>
</article>

<style>
  article {
    padding: 0.25rem 1.75rem;
    overflow-wrap: anywhere;
  }
  article > div {
    padding-block: 1.25rem;
  }
  article > div + div {
    border-top: 1px solid var(--line);
  }
  h2 {
    font-size: 1.125rem;
    break-after: avoid;
  }
  .other {
    break-inside: avoid;
  }
  @media print {
    article {
      padding: 0;
      border: 0;
      box-shadow: none;
    }
  }
</style>
