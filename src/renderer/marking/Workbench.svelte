<script lang="ts">
  import { untrack } from 'svelte';
  import Page from '../components/Page.svelte';
  import { READY_MULTILINGUAL } from '../graders/graders';
  import StandingReason from '../scripts/StandingReason.svelte';
  import { parentRouteOf } from '../packs/parent-route';
  import { workspace } from '../shared/workspace.svelte';
  import ConflictBar from '../team/ConflictBar.svelte';
  import AnswerList from './AnswerList.svelte';
  import AnswerPanel from './AnswerPanel.svelte';
  import ConfirmBar from './ConfirmBar.svelte';
  import Dialogs from './Dialogs.svelte';
  import FindBar from './FindBar.svelte';
  import { handleKey } from './keys';
  import ListHeader from './ListHeader.svelte';
  import QuestionBar from './QuestionBar.svelte';
  import QuestionTabs from './QuestionTabs.svelte';
  import type { Review } from './review.svelte';
  import SectionBar from './SectionBar.svelte';
  import StatusLine from './StatusLine.svelte';

  let { review }: { review: Review } = $props();

  const { assignment } = $derived(review);
  /** Changes when another grader would read some of the answers. */
  const graders = $derived(
    `${workspace.currentGrader?.id} ${workspace.graders.some(({ id, missing }) => id === READY_MULTILINGUAL && !missing)}`,
  );
  let readBy = untrack(() => graders);

  $effect(() => {
    if (graders !== readBy) untrack(() => review.open.readAgain());
    readBy = graders;
  });

  /** Otherwise Enter would press the last button that the mouse did. */
  function returnToList({ detail }: MouseEvent): void {
    if (detail > 0 && document.activeElement?.matches('main :is(button, [type=checkbox]):not(dialog *)')) {
      review.focusTargets.list?.focus({ preventScroll: true });
    }
  }
</script>

<svelte:window
  onkeydown={(event) => handleKey(review, event)}
  onclick={returnToList}
  onfocus={() => review.run(() => Promise.all([review.catchUp(), review.reasons?.refresh()]))}
/>

<div class="screen">
  <Page
    title="Question {review.questionIndex + 1} of {assignment.questions.length}"
    back={{ label: `${assignment.className}: ${assignment.name}`, to: parentRouteOf(assignment) }}
  >
    {#snippet actions()}<QuestionTabs {review} />{/snippet}
    <QuestionBar {review} />
    <SectionBar {review} />
    <ConflictBar {review} />
    {#if review.reasons}<StandingReason reasons={review.reasons} />{/if}
    <div class="panes" aria-busy={Boolean(review.opening)}>
      <div class="pane list panel">
        <ListHeader {review} />
        {#if !review.open.blind}<FindBar {review} />{/if}
        {#if !review.opening}
          {#if review.open.rulings}<ConfirmBar {review} />{/if}
          {#key review.open}<AnswerList {review} open={review.open} queue={review.open.queue} />{/key}
        {/if}
      </div>
      <div class="pane panel"><AnswerPanel {review} /></div>
    </div>
    <StatusLine {review} />
  </Page>
</div>
<Dialogs {review} />

<style>
  .screen > :global(.stack) {
    display: flex;
    flex-direction: column;
    gap: 0.5rem;
  }
  .panes {
    display: flex;
    flex-direction: column-reverse;
    gap: 0.75rem;
  }
  .pane {
    display: flex;
    flex-direction: column;
    min-width: 0;
    overflow: clip;
  }
  .list {
    height: 26rem;
  }
  @media (width < 62rem) and (height >= 34rem) {
    /* Stacked above the status line, they would push it out of view. */
    .panes {
      order: 1;
    }
  }
  @media (width >= 62rem) and (height >= 34rem) {
    .screen > :global(.stack) {
      height: calc(100vh - 1.75rem);
      margin-block: -0.5rem -2.5rem;
    }
    .panes {
      display: grid;
      flex: 1;
      grid-template: minmax(0, 1fr) / minmax(0, 4fr) minmax(0, 7fr);
      min-height: 0;
    }
    .list {
      height: auto;
    }
  }
</style>
