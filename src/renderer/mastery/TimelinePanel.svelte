<script lang="ts">
  import type { Timeline } from '../../api/types';
  import ChartCard from '../charts/ChartCard.svelte';
  import { lanesOf } from './lanes';
  import SkillPicker from './SkillPicker.svelte';
  import { timelinePlot } from './timeline-plot';

  interface Props {
    timeline: Timeline;
    /** The student's name as it is shown. */
    name: string;
    description: string;
    source: string;
    /** The ticked skills, which the timeline may not have loaded yet. */
    chosen?: string[];
    /** Puts the choice of skills under the chart. */
    isNarrow?: boolean;
    onchoose: (skills: string[]) => void;
  }

  let { timeline, name, description, source, chosen, isNarrow, onchoose }: Props = $props();

  const LANE_HEIGHT = 108;
  const AXIS_AND_LEGEND_HEIGHT = 70;
  const LEAST_HEIGHT = 300;

  const lanes = $derived(lanesOf(timeline));
  const student = $derived(timeline.student);

  function whyEmpty(): string | undefined {
    if (timeline.responses.length === 0) return 'This student had given no response by then.';
    if (timeline.byDate && timeline.responses.every(({ time }) => time === null))
      return 'This student’s responses have no times.';
    return lanes.length === 0 ? 'Choose a skill to see its timeline.' : undefined;
  }
</script>

<div class={['layout', { narrow: isNarrow }]}>
  <div>
    <ChartCard
      title="Mastery timeline"
      {description}
      {source}
      plot={timelinePlot(timeline, lanes, name)}
      height={Math.max(LEAST_HEIGHT, lanes.length * LANE_HEIGHT + AXIS_AND_LEGEND_HEIGHT)}
      empty={whyEmpty()}
    />
    <ul class="visually-hidden" aria-label="The timeline in words">
      {#each lanes as { skill, summary, latestChance } (skill)}<li>{skill}: {summary}. {latestChance}</li>{/each}
    </ul>
  </div>
  <div class="picker">
    {#key student}
      <SkillPicker
        practice={timeline.practice}
        chosen={chosen ?? lanes.map(({ skill }) => skill)}
        onchange={onchoose}
      />
    {/key}
  </div>
</div>

<style>
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15.5rem;
    align-items: start;
    gap: 1rem;
  }
  .narrow {
    grid-template-columns: minmax(0, 1fr);
  }
  .picker {
    position: sticky;
    top: 1rem;
  }
  @media (width < 66rem) {
    .layout {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
