<script lang="ts">
  import type { Script } from '../../api/types';
  import SkillTimelines from '../class-mastery/SkillTimelines.svelte';
  import Loaded from '../components/Loaded.svelte';
  import { api } from '../connection';
  import { withAsOf } from '../mastery/as-of';
  import { afterTyping } from '../shared/pause';
  import { Query } from '../shared/query.svelte';

  let { script, name }: { script: Script; name: string } = $props();

  const USUAL_LANES = 3;

  /** Differs after any edit that could move the timeline, and not after a comment. */
  const marks = $derived(JSON.stringify([script.standing, script.answers.map(({ score }) => score.points)]));
  const classId = $derived(script.assignment.classId);
  const studentId = $derived(script.studentId);
  const query = new Query(async (signal) => {
    void marks;
    const request = { classId, studentId };
    // It reads the whole class, which a run of edits or of students should not wait for.
    await afterTyping(signal);
    return api.classMastery.timeline(request, { signal });
  });
</script>

<Loaded {query} waiting="Tracing this student…">
  {#snippet children(timeline)}
    <SkillTimelines
      {timeline}
      {name}
      source="{name}, {withAsOf(script.className, timeline.asOf)}"
      lanes={USUAL_LANES}
      isNarrow
    />
  {/snippet}
</Loaded>
