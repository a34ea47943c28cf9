<script lang="ts">
  import type { MissingSkills } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Notice from '../components/Notice.svelte';
  import { navigate } from '../shared/navigation.svelte';

  let { missing }: { missing: MissingSkills[] } = $props();

  const total = $derived(missing.reduce((sum, { questions }) => sum + questions, 0));
</script>

{#if total > 0}
  <Notice>
    <p class="row">
      {countOf(total, 'question has no skill, so its', 'questions have no skill, so their')} marks are left out.
      {#each missing as { assignmentId, name } (assignmentId)}
        <button class="link" onclick={() => navigate({ screen: 'assignment', id: assignmentId })}>
          Add skills to {name}
        </button>
      {/each}
    </p>
  </Notice>
{/if}

<style>
  .row {
    gap: 0 1rem;
  }
</style>
