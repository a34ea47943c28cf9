<!-- One student's timeline in a class, with the choice of its skills. -->
<script lang="ts">
  import type { ClassTimeline } from '../../api/types';
  import Notice from '../components/Notice.svelte';
  import { usualSkills } from '../mastery/lanes';
  import TimelinePanel from '../mastery/TimelinePanel.svelte';

  interface Props {
    timeline: ClassTimeline;
    name: string;
    source: string;
    /** How many skills it opens with. */
    lanes: number;
    firstSkill?: string;
    isNarrow?: boolean;
  }

  let { timeline, name, source, lanes, firstSkill, isNarrow }: Props = $props();

  let chosen = $state.raw<string[]>();

  const names = $derived(chosen ?? usualSkills(timeline, lanes, firstSkill));
  const skills = $derived(names.flatMap((name) => timeline.skills.filter(({ skill }) => skill === name)));
</script>

{#if timeline.responses.length === 0}
  <Notice>This student has no marks {timeline.asOf === undefined ? 'yet' : 'by then'} on questions with skills.</Notice>
{:else}
  <TimelinePanel
    timeline={{ ...timeline, skills }}
    {name}
    description={timeline.plainCounts
      ? 'The share of answers right so far. The class has too few marks for an estimate.'
      : 'The chance of getting the next answer right, from the marked answers so far. The band is its likely range.'}
    {source}
    {isNarrow}
    onchoose={(skills) => (chosen = skills)}
  />
{/if}
