<script lang="ts">
  import type { ClassMastery } from '../../api/types';
  import { isInSection, sectionLabel } from '../../classroom/sections';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { usualSkills } from '../mastery/lanes';
  import StudentPager from '../mastery/StudentPager.svelte';
  import { shownName } from '../mastery/students';
  import TimelinePanel from '../mastery/TimelinePanel.svelte';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import MarkTable from './MarkTable.svelte';
  import { captionOf } from './wording';

  interface Props {
    classId: string;
    studentId: number;
    /** The section whose students the pager goes through. */
    section?: string;
    mastery: ClassMastery;
    firstSkill?: string;
  }

  let { classId, studentId, section, mastery, firstSkill }: Props = $props();

  const USUAL_LANES = 6;

  const query = new Query(async (signal) => {
    const row = mastery.rows.find((row) => row.studentId === studentId);
    return { row, timeline: await api.classMastery.timeline({ classId, studentId }, { signal }) };
  });
  let chosen = $state.raw<string[]>();

  const name = $derived(query.value?.row ? shownName(query.value.row) : 'Student');
  const caption = $derived(captionOf(mastery));
  const rows = $derived(mastery.rows.filter((row) => isInSection(row, section)));
  const position = $derived(rows.findIndex((row) => row.studentId === studentId));

  const open = (position: number): void =>
    redirect({ screen: 'class-mastery', classId, section, studentId: rows[position].studentId });
</script>

<Page
  title={name}
  description={caption}
  back={{
    label: section === undefined ? 'Whole class' : sectionLabel(section),
    to: { screen: 'class-mastery', classId, section },
  }}
>
  {#snippet actions()}
    {#if position >= 0}<StudentPager total={rows.length} {position} onchange={open} />{/if}
  {/snippet}

  <Loaded {query} waiting="Tracing this student…">
    {#snippet children({ timeline })}
      {const names = $derived(chosen ?? usualSkills(timeline, USUAL_LANES, firstSkill))}
      {const skills = $derived(names.flatMap((name) => timeline.skills.filter(({ skill }) => skill === name)))}
      {#if timeline.responses.length === 0}
        <Notice>This student has no marks yet on questions with skills.</Notice>
      {:else}
        <TimelinePanel
          timeline={{ ...timeline, skills }}
          {name}
          description={timeline.plainCounts
            ? 'The share of answers right so far. The class has too few marks for an estimate.'
            : 'The chance of getting the next answer right, after each marked answer. The band is its likely range.'}
          source="{name}, {caption}"
          onchoose={(skills) => (chosen = skills)}
        />
        <MarkTable {timeline} />
      {/if}
    {/snippet}
  </Loaded>
</Page>
