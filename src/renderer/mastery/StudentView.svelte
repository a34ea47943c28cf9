<script lang="ts">
  import type { Timeline } from '../../api/types';
  import ChartCard from '../charts/ChartCard.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Pager from '../components/Pager.svelte';
  import { api } from '../connection';
  import { countOf } from '../shared/format';
  import { redirect, type MasteryView } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import HideNames from './HideNames.svelte';
  import { lanesOf } from './lanes';
  import SkillPicker from './SkillPicker.svelte';
  import type { Source } from './source';
  import { ROLES, shownName } from './students';
  import { timelinePlot } from './timeline-plot';

  interface Props {
    source: Source;
    view: MasteryView;
    position: number;
    caption: string;
  }

  let { source, view, position, caption }: Props = $props();

  const USUAL_LANES = 4;
  const LANE_HEIGHT = 108;
  const AXIS_AND_LEGEND_HEIGHT = 70;
  const LEAST_HEIGHT = 300;

  function usualSkills({ practice }: Timeline, first?: string): string[] {
    const practised = practice
      .filter(({ skill, attempts }) => attempts > 0 && skill !== first)
      .map(({ skill }) => skill);
    return (first === undefined ? practised : [first, ...practised]).slice(0, USUAL_LANES);
  }

  const query = new Query(async (signal) => {
    const { search, role, skills, firstSkill } = view;
    const traced = source;
    const { items, total } = await api.mastery.students(
      { ...traced, search, role, offset: position, limit: 1 },
      { signal },
    );
    if (items.length === 0) throw new Error('This student is not in the data set.');
    const trace = (skills: string[]): Promise<Timeline> =>
      api.mastery.timeline({ ...traced, student: items[0].index, skills }, { signal });
    const timeline = await trace(skills ?? usualSkills(await trace([]), firstSkill));
    return { student: items[0], total, timeline };
  });

  const student = $derived(query.value?.student);
  const name = $derived(student ? shownName(student) : 'Student');

  const change = (changed: MasteryView): void => redirect({ ...view, ...changed, screen: 'mastery' });
</script>

<Page
  title={name}
  description={student && `${countOf(student.length, 'response')} · ${caption}`}
  back={{ label: 'Whole class', to: { ...view, screen: 'mastery', position: undefined, skills: undefined } }}
>
  {#snippet actions()}
    <div class="actions">
      <HideNames />
      <Pager
        thing="student"
        total={query.value?.total ?? 0}
        size={1}
        offset={position}
        onchange={(position) => change({ position })}
      />
    </div>
  {/snippet}

  <Loaded {query} waiting="Tracing this student…">
    {#snippet children({ timeline })}
      {const lanes = $derived(lanesOf(timeline))}
      {const role = $derived(ROLES[timeline.role])}
      <div class="layout">
        <div>
          <ChartCard
            title="Mastery timeline"
            description={role.meaning}
            source="{name} ({role.label.toLowerCase()}), {caption}"
            plot={timelinePlot(timeline, lanes, name)}
            height={Math.max(LEAST_HEIGHT, lanes.length * LANE_HEIGHT + AXIS_AND_LEGEND_HEIGHT)}
            empty={lanes.length === 0 ? 'Choose a skill to see its timeline.' : undefined}
          />
          <ul class="visually-hidden" aria-label="The timeline in words">
            {#each lanes as { skill, summary, now } (skill)}<li>{skill}: {summary}. {now}</li>{/each}
          </ul>
        </div>
        <div class="picker">
          {#key student?.index}<SkillPicker
              practice={timeline.practice}
              chosen={view.skills ?? lanes.map(({ skill }) => skill)}
              onchange={(skills) => change({ skills })}
            />{/key}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 1.5rem;
  }
  .layout {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 15.5rem;
    align-items: start;
    gap: 1rem;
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
