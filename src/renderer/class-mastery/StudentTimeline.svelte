<script lang="ts">
  import type { ClassMastery, TimeView } from '../../api/types';
  import { isInSection, sectionLabel } from '../../classroom/sections';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import StudentPager from '../mastery/StudentPager.svelte';
  import { shownName } from '../mastery/students';
  import { redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import ClassAsOf from './ClassAsOf.svelte';
  import MarkTable from './MarkTable.svelte';
  import SkillTimelines from './SkillTimelines.svelte';
  import { captionOf, countsTime } from './wording';

  interface Props extends TimeView {
    classId: string;
    studentId: number;
    /** The section whose students the pager goes through. */
    section?: string;
    mastery: ClassMastery;
    firstSkill?: string;
  }

  let { classId, studentId, section, mastery, firstSkill, asOf, byDate }: Props = $props();

  const USUAL_LANES = 6;

  const isByDate = $derived(byDate ?? countsTime(mastery));
  const query = new Query(async (signal) => {
    const row = mastery.rows.find((row) => row.studentId === studentId);
    return {
      row,
      timeline: await api.classMastery.timeline({ classId, studentId, asOf, byDate: isByDate }, { signal }),
    };
  });

  const name = $derived(query.value?.row ? shownName(query.value.row) : 'Student');
  const caption = $derived(captionOf(mastery));
  const rows = $derived(mastery.rows.filter((row) => isInSection(row, section)));
  const position = $derived(rows.findIndex((row) => row.studentId === studentId));

  const change = (changed: TimeView & { studentId?: number }): void =>
    redirect({ screen: 'class-mastery', classId, section, studentId, asOf, byDate, ...changed });
  const open = (position: number): void => change({ studentId: rows[position].studentId });
</script>

<Page
  title={name}
  description={caption}
  back={{
    label: section === undefined ? 'Whole class' : sectionLabel(section),
    to: { screen: 'class-mastery', classId, section, asOf },
  }}
>
  {#snippet actions()}
    {#if position >= 0}<StudentPager total={rows.length} {position} onchange={open} />{/if}
  {/snippet}

  <ClassAsOf basis={mastery} {asOf} byDate={isByDate} onchange={change} />
  <Loaded {query} waiting="Tracing this student…">
    {#snippet children({ timeline })}
      <SkillTimelines {timeline} {name} source="{name}, {caption}" lanes={USUAL_LANES} {firstSkill} />
      {#if timeline.responses.length > 0}<MarkTable {timeline} />{/if}
    {/snippet}
  </Loaded>
</Page>
