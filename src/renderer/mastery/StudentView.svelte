<script lang="ts">
  import type { Timeline } from '../../api/types';
  import { countOf } from '../../common/wording';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { redirect, type MasteryView } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { describeTimes, withAsOf } from './as-of';
  import AsOfBar from './AsOfBar.svelte';
  import { usualSkills } from './lanes';
  import type { MasterySource } from './source';
  import StudentPager from './StudentPager.svelte';
  import { ROLES, shownName } from './students';
  import TimelinePanel from './TimelinePanel.svelte';

  interface Props {
    source: MasterySource;
    view: MasteryView;
    position: number;
    caption: string;
  }

  let { source, view, position, caption }: Props = $props();

  const USUAL_LANES = 4;

  const times = new Query((signal) => api.mastery.times(source, { signal }));
  const byDate = $derived(view.byDate ?? view.asOf !== undefined);
  const query = new Query(async (signal) => {
    const { search, role, skills, firstSkill, asOf } = view;
    const when = { asOf, byDate };
    const traced = source;
    const { items, total } = await api.mastery.students(
      { ...traced, search, role, offset: position, limit: 1 },
      { signal },
    );
    if (items.length === 0) throw new Error('This student is not in the data set.');
    const trace = (skills: string[]): Promise<Timeline> =>
      api.mastery.timeline({ ...traced, ...when, student: items[0].index, skills }, { signal });
    const timeline = await trace(skills ?? usualSkills(await trace([]), USUAL_LANES, firstSkill));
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
    <StudentPager total={query.value?.total ?? 0} {position} onchange={(position) => change({ position })} />
  {/snippet}

  {#if times.value}
    <AsOfBar asOf={view.asOf} {byDate} clockTimes={times.value.clockTimes} onchange={change}>
      {describeTimes(times.value, view.asOf)}
    </AsOfBar>
  {/if}

  <Loaded {query} waiting="Tracing this student…">
    {#snippet children({ student, timeline })}
      {const role = $derived(student.role && ROLES[student.role])}
      <TimelinePanel
        {timeline}
        {name}
        description={role?.meaning ??
          'The run’s data set is gone, so it is not known whether the model saw this student.'}
        source="{name}{role ? ` (${role.label.toLowerCase()})` : ''}, {withAsOf(
          caption,
          timeline.asOf,
          timeline.clockTimes,
        )}"
        chosen={view.skills}
        onchoose={(skills) => change({ skills })}
      />
    {/snippet}
  </Loaded>
</Page>
