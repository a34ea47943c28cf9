<script lang="ts">
  import type { Reteach } from '../../api/types';
  import SkillNote from './SkillNote.svelte';
  import StuckStudents from './StuckStudents.svelte';
  import { captionOf, compareSections, describeResult, describeTally, PARTIAL_RULES } from './wording';

  let { classId, reteach }: { classId: string; reteach: Reteach } = $props();

  const { skills, otherSkills, method, hasTextbook } = $derived(reteach);
</script>

<article class="panel" aria-label="Note for the next lesson">
  {#each skills as weak, index (weak.skill)}
    <div><SkillNote {classId} number={index + 1} {weak} {method} {hasTextbook} /></div>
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
            {describeResult(result, method)}
            {compareSections(result)}
            {result.stuck.length > 0 ? 'Stuck:' : 'Nobody is stuck.'}
          </p>
          <StuckStudents {classId} stuck={result.stuck} />
        </div>
      {/each}
    </div>
  {/if}

  <div class="other muted small">
    <p>
      A student is stuck if their latest answer on the skill was wrong, and so were most of their last three. Beside
      each name are their right answers out of all on that skill.
    </p>
    <p>
      {captionOf(reteach)}. A partial mark counts as {PARTIAL_RULES[reteach.partialCredit].toLowerCase()}.
      {describeTally(reteach.tally)}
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
