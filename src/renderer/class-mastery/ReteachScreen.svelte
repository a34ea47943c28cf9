<script lang="ts">
  import { Grid3x3, Printer } from '@lucide/svelte';
  import Button from '../components/Button.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import HideNames from '../mastery/HideNames.svelte';
  import { navigate } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import LessonNote from './LessonNote.svelte';
  import MissingSkills from './MissingSkills.svelte';
  import NoResponses from './NoResponses.svelte';
  import { hasNoResponses } from './wording';

  let { classId }: { classId: string } = $props();

  const query = new Query((signal) => api.classMastery.reteach({ classId }, { signal }));
  const empty = $derived(!query.value || hasNoResponses(query.value.tally));
  const description = $derived(
    query.value && !empty ? `For the next lesson with ${query.value.className}, the weakest skill first.` : undefined,
  );
</script>

<div class="reteach">
  <Page
    title="Reteach"
    {description}
    back={{ label: query.value?.className ?? 'Class', to: { screen: 'class', id: classId } }}
  >
    {#snippet actions()}
      <HideNames />
      <Button icon={Grid3x3} to={{ screen: 'class-mastery', classId }}>Class mastery</Button>
      <Button variant="primary" icon={Printer} disabled={empty} onclick={() => print()}>Print</Button>
    {/snippet}
    <Loaded {query} waiting="Reading the marks…">
      {#snippet children(reteach)}
        {#if empty}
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
              With a textbook, this note also names the sections to go back to.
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
  /* On paper there is only the heading and the note, dark on white. */
  @media print {
    :global {
      html:has(.reteach) {
        --page: white;
        color-scheme: light;
        font-size: 13px;
      }
      body:has(.reteach) :not(:has(.reteach), .reteach, .reteach *),
      .reteach :is(header > .row, .back, [role='note']) {
        display: none;
      }
      body :has(.reteach) {
        display: block !important;
        min-height: 0 !important;
        padding: 0 !important;
      }
    }
  }
</style>
