<script lang="ts">
  import { Presentation } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import ClassHeatMap from './ClassHeatMap.svelte';
  import GroundsCard from './GroundsCard.svelte';
  import MissingSkills from './MissingSkills.svelte';
  import NothingCounts from './NothingCounts.svelte';
  import StudentTimeline from './StudentTimeline.svelte';

  let props: { classId: string; studentId?: number } = $props();

  // Derived, so that opening a student does not count as a change of class.
  const classId = $derived(props.classId);
  const query = new Query((signal) => api.classMastery.heatMap({ classId }, { signal }));
  let firstSkill = $state<string>();

  function open(studentId: number, skill?: string): void {
    firstSkill = skill;
    navigate({ screen: 'class-mastery', classId, studentId });
    scrollTo(0, 0);
  }
</script>

{#if query.value && props.studentId !== undefined}
  <StudentTimeline {classId} studentId={props.studentId} mastery={query.value} {firstSkill} />
{:else}
  <Page title="Mastery" back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}>
    {#snippet actions()}
      <Button icon={Presentation} onclick={() => navigate({ screen: 'reteach', classId })}>What to reteach</Button>
    {/snippet}
    <Loaded {query} waiting="Tracing the class…">
      {#snippet children(mastery)}
        <MissingSkills missing={mastery.missingSkills} />
        {#if mastery.skills.length === 0}
          <NothingCounts {classId} />
        {:else}
          <GroundsCard {classId} grounds={mastery} onchange={query.retry} />
          <ClassHeatMap {mastery} onopen={open} />
        {/if}
      {/snippet}
    </Loaded>
  </Page>
{/if}
