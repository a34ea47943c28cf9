<script lang="ts">
  import type { StuckStudent } from '../../api/types';
  import { shownName } from '../mastery/students';
  import { navigate } from '../shared/navigation.svelte';

  let { classId, stuck }: { classId: string; stuck: StuckStudent[] } = $props();
</script>

<ul class="small">
  {#each stuck as student (student.studentId)}
    <li>
      <button class="link" onclick={() => navigate({ screen: 'class-mastery', classId, studentId: student.studentId })}>
        {shownName(student)}
      </button>
      <span class="muted">({student.right}/{student.attempts}<span class="visually-hidden">&nbsp;right</span>)</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0 1rem;
  }
  li {
    position: relative;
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
