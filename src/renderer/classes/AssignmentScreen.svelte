<script lang="ts">
  import { ChartColumn, Download, Pencil, PenLine, Table2, Trash2, Users } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import DetailsDialog from '../components/DetailsDialog.svelte';
  import Dialog from '../components/Dialog.svelte';
  import FileButton from '../components/FileButton.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Page from '../components/Page.svelte';
  import Stats from '../components/Stats.svelte';
  import { api } from '../connection';
  import ChangesNotice from '../exports/ChangesNotice.svelte';
  import SchemeCard from '../mark-schemes/SchemeCard.svelte';
  import AddQuestions from '../paper/AddQuestions.svelte';
  import { isAllOnPaper, markingRoute } from '../paper/marking-route';
  import FlaggedMarks from '../marking/FlaggedMarks.svelte';
  import { importWork } from '../shared/add-files.svelte';
  import { whole } from '../shared/format';
  import { navigate, redirect } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import TeamWaits from '../team/TeamWaits.svelte';
  import QuestionCard from './QuestionCard.svelte';
  import { dayOf, describeNotSitting, markingAction, storedIn } from './wording';

  let { id }: { id: string } = $props();
  let dialog = $state<'details' | 'delete'>();

  const overview = new Query(() => api.assignments.get({ id }));
  const results = $derived({ screen: 'assignment-results', assignmentId: id } as const);
  const close = (): void => (dialog = undefined);

  async function remove(classId: string): Promise<void> {
    await api.assignments.delete({ id });
    redirect({ screen: 'class', id: classId });
  }
</script>

<Loaded query={overview}>
  {#snippet children(assignment)}
    {const { classId, className, name, date, questions, counts } = $derived(assignment)}
    {const stored = $derived(storedIn(counts))}
    {const isMarked = $derived(counts.unmarked === 0 && counts.marked > 0)}
    <Page
      title={name}
      description="{dayOf(date)} · {countOf(questions.length, 'question')}"
      back={{ label: className, to: { screen: 'class', id: classId } }}
    >
      {#snippet actions()}
        <Button variant="quiet" icon={Pencil} label="Change the name or date" onclick={() => (dialog = 'details')} />
        <Button variant="quiet" icon={Trash2} label="Delete the assignment" onclick={() => (dialog = 'delete')} />
        <Button icon={Users} to={{ screen: 'team', assignmentId: id }}>Team</Button>
        <Button icon={Download} to={{ screen: 'export', assignmentId: id }}>Export</Button>
        <Button variant={isMarked ? 'primary' : 'secondary'} icon={ChartColumn} to={results}>Results</Button>
        <Button
          variant={isMarked ? 'secondary' : 'primary'}
          icon={PenLine}
          disabled={stored.written + counts.blank === 0}
          to={markingRoute(assignment)}
        >
          {isAllOnPaper(assignment) ? 'Enter points' : markingAction(assignment)}
        </Button>
      {/snippet}

      <ChangesNotice {assignment} />
      <Card
        title="Answers"
        description="Add late work, another question’s answers, a table of references, or a mark scheme."
      >
        {#snippet actions()}
          <FileButton onpick={(files) => importWork(files, { classId, assignmentId: id })}>Add a file</FileButton>
          <AddQuestions {assignment} onadded={overview.retry} />
          {#if !isAllOnPaper(assignment)}
            <Button icon={Table2} to={{ screen: 'assignment-points', assignmentId: id }}>Enter points</Button>
          {/if}
        {/snippet}
        <Stats
          stats={[
            { label: 'Marked', value: whole(counts.marked) },
            { label: 'Not yet marked', value: whole(counts.unmarked) },
            { label: 'Blank', value: whole(counts.blank), detail: 'Handed in with nothing written' },
            { label: 'Absent', value: whole(counts.absent), detail: 'Not handed in' },
            ...(counts.notAsked > 0
              ? [{ label: 'Not asked', value: whole(counts.notAsked), detail: 'The student drew another question' }]
              : []),
            ...(counts.setAside
              ? [{ label: 'Not counted', value: whole(counts.setAside.written), detail: 'Voided or excused' }]
              : []),
          ]}
        />
        {#if assignment.sectionsNotSitting.length > 0}
          <p class="muted small">{describeNotSitting(assignment.sectionsNotSitting)}</p>
        {/if}
        <p class="small">
          <button class="link" onclick={() => navigate(results)}>See each student’s total, excuse or adjust</button>
        </p>
      </Card>
      <TeamWaits assignmentId={id} />
      <FlaggedMarks {assignment} />
      {#each questions as question, place (question.id)}
        <QuestionCard {question} number={place + 1} deletable={questions.length > 1} onchange={overview.retry} />
      {/each}
      <SchemeCard assignmentId={id} />
    </Page>

    {#if dialog === 'details'}
      <DetailsDialog
        title="Name and date"
        {name}
        {date}
        onsave={(details) => api.assignments.update({ id, ...details }).then(overview.retry)}
        onclose={close}
      />
    {:else if dialog === 'delete'}
      <Dialog
        title="Delete “{name}”?"
        confirmLabel="Delete"
        destructive
        onconfirm={() => remove(classId)}
        onclose={close}
      >
        <p class="muted">
          This removes its questions, {countOf(stored.written, 'answer')} and
          {countOf(stored.marks, 'mark')}. The students stay in the class. A backup is made first, which you can restore
          from Backups.
        </p>
      </Dialog>
    {/if}
  {/snippet}
</Loaded>
