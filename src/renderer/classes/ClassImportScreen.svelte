<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { tick } from 'svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import ProgressBar from '../components/ProgressBar.svelte';
  import { api } from '../connection';
  import EarlierSetups from '../mark-schemes/EarlierSetups.svelte';
  import WaitingScheme from '../mark-schemes/WaitingScheme.svelte';
  import { startLogImport } from '../shared/add-files.svelte';
  import { redirect, type Route } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import AnswersOrPoints from './import/AnswersOrPoints.svelte';
  import ChangedAnswers from './import/ChangedAnswers.svelte';
  import { ClassImport } from './import/class-import.svelte';
  import Destination from './import/Destination.svelte';
  import FileDoubts from './import/FileDoubts.svelte';
  import FileList from './import/FileList.svelte';
  import HowItIsRead from './import/HowItIsRead.svelte';
  import Outcome from './import/Outcome.svelte';
  import PasteBox from './import/PasteBox.svelte';
  import QuestionPlaces from './import/QuestionPlaces.svelte';
  import SampleRows from './import/SampleRows.svelte';
  import SectionsFound from './import/SectionsFound.svelte';
  import SheetMaxima from './import/SheetMaxima.svelte';
  import StudentMatches from './import/StudentMatches.svelte';

  let { paths, classId, assignmentId }: { paths: string[]; classId?: string; assignmentId?: string } = $props();

  // svelte-ignore state_referenced_locally
  const work = new ClassImport(paths, { classId, assignmentId });
  const classes = new Query(() => api.classes.list());
  const formId = $props.id();
  let storing = $state(false);
  let hasAppeared = false;
  /** A table that needed mapping keeps its columns on top, so that the preview does not push them away. */
  let mappingFirst = $state(false);

  const refusal = $derived(work.opened.value?.refusal ?? work.opened.error ?? work.preview.error ?? classes.error);
  const origin: Route = $derived.by(() => {
    if (assignmentId) return { screen: 'assignment', id: assignmentId };
    return classId ? { screen: 'class', id: classId } : { screen: 'classes' };
  });

  // So that typing changes the first name, and Enter imports.
  $effect(() => {
    if (hasAppeared || !(work.shown || refusal) || !classes.value || work.busy || work.unsureTable) return;
    hasAppeared = true;
    mappingFirst = !work.shown;
    if (mappingFirst) return;
    const first = (selector: string): HTMLElement | null => document.querySelector(selector);
    void tick().then(() => (first(`#${formId} input`) ?? first(`[form=${formId}]`))?.focus());
  });

  async function store(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const { shown, ready } = work;
    if (!shown || !ready || storing) return;
    storing = true;
    await attempt(async () => {
      const { classId, assignmentId } = await work.store(shown);
      if (work.schemePath) return redirect({ screen: 'mark-scheme', path: work.schemePath, classId, assignmentId });
      redirect(assignmentId ? { screen: 'assignment', id: assignmentId } : { screen: 'class', id: classId });
    });
    storing = false;
  }
</script>

{#snippet howItIsRead()}
  <Card title="How it is read" description="Change anything here and the preview is made again.">
    {#snippet actions()}
      {#if work.tables.pasted === undefined}
        <Button size="small" variant="quiet" onclick={() => startLogImport(work.tables.paths)}>
          Read it as a log instead
        </Button>
      {/if}
    {/snippet}
    <FileList {work} />
    <HowItIsRead {work} />
  </Card>
{/snippet}

<Page
  title="Import into a class"
  description={work.doubtCount > 0
    ? `First say who ${countOf(work.doubtCount, 'student is', 'students are')}, below.`
    : 'Nothing is stored until you press Import.'}
>
  {#snippet actions()}
    <Button onclick={() => redirect(origin)}>Cancel</Button>
    <Button type="submit" form={formId} variant="primary" icon={Check} disabled={!work.ready || storing}>Import</Button>
  {/snippet}

  {#if work.schemePath}<WaitingScheme path={work.schemePath} />{/if}
  {#if work.isEmpty}
    <PasteBox onadd={(tables) => work.add(tables)} />
  {:else}
    {#if work.unsureTable}
      <AnswersOrPoints {work} />
    {:else if work.opened.value?.asksForColumns}
      <Notice tone="danger" title="Say what the columns hold"><p>{refusal}</p></Notice>
    {:else if refusal}
      <Notice tone="danger" title="This cannot be imported as it is">
        <p>{refusal}</p>
        {#if !work.shown}<p>Correct how it is read below, or mend the file and drop it here again.</p>{/if}
      </Notice>
    {/if}
    {#if mappingFirst}{@render howItIsRead()}{/if}
    {#if work.shown && classes.value && !work.unsureTable}
      {const shown = $derived(work.shown)}
      {const stored = $derived(classes.value.flatMap((each) => each.assignments))}
      <div class="stack" aria-busy={work.busy || storing}>
        <Card>
          <form id={formId} onsubmit={store}><Destination {work} {shown} classes={classes.value} /></form>
          <SectionsFound {shown} />
          <Outcome {shown} />
        </Card>
        <SheetMaxima {work} {shown} />
        <FileDoubts {work} />
        <StudentMatches {work} {shown} />
        {#if shown.changes.length > 0}<ChangedAnswers {work} {shown} />{/if}
        <EarlierSetups questions={shown.questions} onchange={(isTaken) => work.decide('reuse', isTaken)} />
        {#if shown.questions.length > 0}
          <QuestionPlaces
            {work}
            {shown}
            stored={stored.find(({ id }) => id === shown.target.assignmentId)?.questions}
          />
        {/if}
        {#if shown.students.length > 0}<SampleRows {shown} isOpen={work.isShownOpen} />{/if}
      </div>
    {:else if !refusal && !work.unsureTable}
      <Card title="Reading the files"><ProgressBar fraction={null} label="Reading the files" /></Card>
    {/if}
    {#if !mappingFirst && (work.shown || refusal)}{@render howItIsRead()}{/if}
  {/if}
</Page>
