<script lang="ts">
  import { Download, Lightbulb } from '@lucide/svelte';
  import type { TimeView } from '../../api/types';
  import ClassPicker from '../classes/ClassPicker.svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { saveFile } from '../shared/save';
  import { workspace } from '../shared/workspace.svelte';
  import ClassAsOf from './ClassAsOf.svelte';
  import ClassHeatMap from './ClassHeatMap.svelte';
  import BasisCard from './BasisCard.svelte';
  import MissingSkills from './MissingSkills.svelte';
  import NoResponses from './NoResponses.svelte';
  import SectionMeans from './SectionMeans.svelte';
  import StudentTimeline from './StudentTimeline.svelte';
  import { hasNoResponses } from './wording';

  let props: { classId: string; studentId?: number; section?: string } & TimeView = $props();

  // Derived, so that opening a student does not count as a change of class.
  const classId = $derived(props.classId);
  const section = $derived(props.section);
  const asOf = $derived(props.asOf);
  const query = new Query((signal) => api.classMastery.heatMap({ classId, asOf }, { signal }));
  let firstSkill = $state<string>();

  function open(studentId: number, skill?: string): void {
    firstSkill = skill;
    navigate({ screen: 'class-mastery', classId, studentId, section, asOf });
  }

  const change = (changed: TimeView & { section?: string }): void =>
    redirect({ screen: 'class-mastery', classId, section, asOf, ...changed });

  async function saveLog(className: string): Promise<void> {
    const csv = await api.classMastery.log({ classId, hideNames: workspace.preferences.hideNames });
    saveFile(`${className} log.csv`, new Blob(['\uFEFF', csv], { type: 'text/csv' }));
  }
</script>

{#if query.value && props.studentId !== undefined}
  <StudentTimeline
    {classId}
    {section}
    {asOf}
    byDate={props.byDate}
    studentId={props.studentId}
    mastery={query.value}
    {firstSkill}
  />
{:else}
  <Page title="Class mastery" back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}>
    {#snippet actions()}
      <ClassPicker screen="class-mastery" {classId} />
      {#if query.value && !hasNoResponses(query.value.tally)}
        {const { className } = $derived(query.value)}
        <Button icon={Download} onclick={() => saveLog(className)}>Save as a log</Button>
        <Button icon={Lightbulb} to={{ screen: 'reteach', classId, section, asOf }}>What to reteach</Button>
      {/if}
    {/snippet}
    {#key classId}<Loaded {query} waiting="Tracing the class…">
        {#snippet children(mastery)}
          {#if asOf !== undefined || !hasNoResponses(mastery.tally)}
            <ClassAsOf basis={mastery} {asOf} onchange={change} ondated={query.retry} />
          {/if}
          {#if hasNoResponses(mastery.tally)}
            <NoResponses {classId} basis={mastery} />
          {:else}
            <MissingSkills missing={mastery.missingSkills} />
            <BasisCard {classId} basis={mastery} onchange={query.retry} />
            {#if mastery.bySection.length > 0}<SectionMeans {mastery} />{/if}
            <ClassHeatMap {mastery} {section} onopen={open} onsection={(section) => change({ section })} />
          {/if}
        {/snippet}
      </Loaded>{/key}
  </Page>
{/if}
