<script lang="ts">
  import { Grid3x3 } from '@lucide/svelte';
  import { sectionLabel } from '../../classroom/sections';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import PrintButtons from '../components/PrintButtons.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import { api } from '../connection';
  import { withAsOf } from '../mastery/as-of';
  import HideNames from '../mastery/HideNames.svelte';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import ClassAsOf from './ClassAsOf.svelte';
  import LessonNote from './LessonNote.svelte';
  import MissingSkills from './MissingSkills.svelte';
  import NoResponses from './NoResponses.svelte';
  import { hasNoResponses } from './wording';

  let { classId, section, asOf }: { classId: string; section?: string; asOf?: number } = $props();

  const query = new Query((signal) => api.classMastery.reteach({ classId, section, asOf }, { signal }));
  const empty = $derived(!query.value || hasNoResponses(query.value.tally));
  const audience = $derived(
    query.value?.section === undefined
      ? query.value?.className
      : `${query.value.className} (${sectionLabel(query.value.section)})`,
  );
  const description = $derived(
    query.value && !empty
      ? `${withAsOf(`For the next lesson with ${audience}, the weakest skill first`, query.value.asOf)}.`
      : undefined,
  );
</script>

<div class="report">
  <Page
    title="Reteach"
    {description}
    back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
  >
    {#snippet actions()}
      <HideNames />
      <Button icon={Grid3x3} to={{ screen: 'class-mastery', classId, section, asOf }}>Class mastery</Button>
      <PrintButtons name="Reteach - {audience}" disabled={empty} />
    {/snippet}
    <Loaded {query} waiting="Reading the marks…">
      {#snippet children(reteach)}
        <div class="picker screen-only">
          <SectionPicker
            students={reteach.students}
            value={section}
            onchange={(section) => redirect({ screen: 'reteach', classId, section, asOf })}
          />
        </div>
        {#if asOf !== undefined || !empty}
          <ClassAsOf
            basis={reteach}
            {asOf}
            onchange={({ asOf }) => redirect({ screen: 'reteach', classId, section, asOf })}
            ondated={query.retry}
          />
        {/if}
        {#if empty && reteach.section !== undefined && !reteach.nextToMark}
          <Notice>These students have no marks yet on questions with skills.</Notice>
        {:else if empty}
          <NoResponses {classId} basis={reteach} />
        {:else}
          <MissingSkills missing={reteach.missingSkills} />
          {#if reteach.nextToMark}
            {const { assignmentId, name, questionId } = $derived(reteach.nextToMark)}
            <Notice>
              Some answers are not yet marked, so this note may change.
              <button class="link" onclick={() => navigate({ screen: 'review', assignmentId, questionId })}>
                Go on marking {name}
              </button>
            </Notice>
          {/if}
          {#if !reteach.hasTextbook}
            <Notice>
              With a textbook, this note also names the parts of it to go back to.
              <button class="link" onclick={() => navigate({ screen: 'class', id: classId })}>
                Choose the class’s textbook
              </button>
            </Notice>
          {/if}
          <LessonNote {classId} {reteach} />
        {/if}
      {/snippet}
    </Loaded>
  </Page>
</div>

<style>
  .picker:not(:has(:global(select))) {
    display: none;
  }
  /* On paper there is only the heading and the note. */
  @media print {
    .report :global([role='note']) {
      display: none;
    }
  }
</style>
