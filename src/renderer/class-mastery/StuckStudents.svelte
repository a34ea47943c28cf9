<script lang="ts">
  import type { StuckStudent } from '../../api/types';
  import { shownName } from '../mastery/students';
  import { navigate } from '../shared/navigation.svelte';
  import { describeAnswers } from './wording';

  let { classId, stuck, asOf }: { classId: string; stuck: StuckStudent[]; asOf?: number } = $props();
</script>

<ul class="small">
  {#each stuck as student (student.studentId)}
    <li>
      <button
        class="link"
        onclick={() => navigate({ screen: 'class-mastery', classId, studentId: student.studentId, asOf })}
      >
        {shownName(student)}
      </button>
      <span class="muted">({describeAnswers(student)})</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0 1rem;
  }
  button {
    min-height: 1.5rem;
    font-weight: 450;
  }
  @media print {
    button {
      min-height: 0;
      color: inherit;
    }
  }
</style>
