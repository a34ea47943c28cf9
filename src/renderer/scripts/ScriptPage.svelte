<script lang="ts">
  import { Redo2, Undo2 } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import Button from '../components/Button.svelte';
  import Page from '../components/Page.svelte';
  import { describeTotal } from '../exports/change-wording';
  import FeedbackButton from '../feedback/FeedbackButton.svelte';
  import { shownName } from '../mastery/students';
  import { backFromScript } from '../results/grid/view.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import AnswerCard from './AnswerCard.svelte';
  import LeftOutCard from './LeftOutCard.svelte';
  import type { OpenScript } from './open-script.svelte';
  import OtherAssignments from './OtherAssignments.svelte';
  import OverallComment from './OverallComment.svelte';
  import RegradeList from './RegradeList.svelte';
  import ScriptChanges from './ScriptChanges.svelte';
  import ScriptTimeline from './ScriptTimeline.svelte';
  import StandingReason from './StandingReason.svelte';
  import StudentChooser from './StudentChooser.svelte';
  import TotalCard from './TotalCard.svelte';

  let { script, questionId }: { script: OpenScript; questionId?: number } = $props();

  const { assignment, className, students, studentId, answers, leftOut, regrades } = $derived(script.data);
  const index = $derived(students.findIndex(({ id }) => id === studentId));
  const name = $derived(shownName({ index, student: students[index].name }));

  /** Past this the name and the total are out of sight, and the bar shows them. */
  const HEADING_HEIGHT = 140;

  let scrollY = $state(0);
  let revision = untrack(() => workspace.revision);

  // This student's feedback can be saved from here.
  $effect(() => {
    if (workspace.revision !== revision) untrack(() => void script.change());
    revision = workspace.revision;
  });

  $effect(() => {
    void script;
    scrollTo(0, 0);
  });

  /** In a text box the same keys undo the typing. */
  function retraceByKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, shiftKey, target } = event;
    const isTyping = target instanceof Element && target.matches('input:not([type=checkbox]), textarea, dialog *');
    if (!(ctrlKey || metaKey) || !/^[zy]$/i.test(key) || isTyping) return;
    event.preventDefault();
    void script.retrace(shiftKey || /y/i.test(key) ? 'redo' : 'undo');
  }
</script>

<svelte:window
  onscroll={() => (scrollY = window.scrollY)}
  onkeydown={retraceByKey}
  onfocus={() => void script.change()}
/>

<Page
  title={name}
  description={[assignment.name, className, students[index].section].filter(Boolean).join(' · ')}
  back={backFromScript(assignment.classId, assignment.id)}
>
  {#snippet actions()}
    <StudentChooser script={script.data} />
    <FeedbackButton assignmentId={assignment.id} {studentId} settle={() => script.change()} />
  {/snippet}

  <div>
    <div class="bar beside">
      <Button size="small" variant="quiet" icon={Undo2} label="Undo" onclick={() => script.retrace('undo')} />
      <Button size="small" variant="quiet" icon={Redo2} label="Redo" onclick={() => script.retrace('redo')} />
      {#if scrollY > HEADING_HEIGHT}<strong class="truncate">
          <bdi>{name}</bdi>, {describeTotal(script.data)}
        </strong>{/if}
      <p class="muted small" role="status" data-saving={script.pending > 0}>{script.message}</p>
      <div class="reason"><StandingReason reasons={script.reasons} /></div>
    </div>
    {#key script}
      <div class="panes">
        <div class="stack">
          <TotalCard {script} />
          {#each answers as answer (answer.id)}
            <AnswerCard {script} {answer} isWanted={answer.questionId === questionId} />
          {/each}
          {#if leftOut.length > 0}<LeftOutCard script={script.data} />{/if}
          <OverallComment {script} />
        </div>
        <div class="stack">
          <ScriptChanges {script} />
          {#if regrades.length > 0}<RegradeList script={script.data} />{/if}
          <ScriptTimeline script={script.data} {name} />
          {#if script.data.assignments.length > 1}<OtherAssignments script={script.data} />{/if}
        </div>
      </div>
    {/key}
  </div>
</Page>

<style>
  .bar {
    position: sticky;
    z-index: 2;
    top: 0;
    margin: -0.75rem -0.25rem 0.125rem;
    padding: 0.375rem 0.25rem;
    background: var(--page);
  }
  p {
    flex: 1 1 auto;
  }
  .reason {
    min-width: 0;
  }
  .panes {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    align-items: start;
    gap: 1rem;
  }
  @media (width < 66rem) {
    .panes {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
