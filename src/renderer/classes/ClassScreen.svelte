<script lang="ts">
  import { ClipboardList, Grid3x3, Lightbulb, Pencil, ShieldCheck, Table2 } from '@lucide/svelte';
  import { countOf } from '../../common/wording';
  import ResearchCard from '../class-copies/ResearchCard.svelte';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import DetailsDialog from '../components/DetailsDialog.svelte';
  import EmptyState from '../components/EmptyState.svelte';
  import Loaded from '../components/Loaded.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import { api } from '../connection';
  import { Query } from '../shared/query.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import AddWork from './AddWork.svelte';
  import AssignmentTable from './AssignmentTable.svelte';
  import ClassTextbooks from './ClassTextbooks.svelte';
  import SectionList from './SectionList.svelte';
  import StudentList from './StudentList.svelte';

  let { id }: { id: string } = $props();
  let renaming = $state(false);

  const overview = new Query(() => {
    void workspace.revision;
    return api.classes.get({ id });
  });
</script>

<Loaded query={overview}>
  {#snippet children({ name, students, assignments, textbookIds, sample })}
    <Page
      title={name}
      description="{countOf(students.length, 'student')} · {countOf(assignments.length, 'assignment')}"
      back={{ label: 'Classes', to: { screen: 'classes' } }}
    >
      {#snippet actions()}
        <Button variant="quiet" icon={Pencil} label="Rename the class" onclick={() => (renaming = true)} />
        <Button icon={ShieldCheck} to={{ screen: 'class-privacy', classId: id }}>Privacy</Button>
        <Button icon={Lightbulb} to={{ screen: 'reteach', classId: id }}>Reteach</Button>
        <Button icon={Grid3x3} to={{ screen: 'class-mastery', classId: id }}>Class mastery</Button>
        <Button variant="primary" icon={Table2} to={{ screen: 'gradebook', classId: id }}>Gradebook</Button>
      {/snippet}

      {#if sample}
        <Notice title="Mark the last quiz, then see Class mastery and Reteach">
          No student here is real. A language model wrote the questions, answers and textbook, and the marks of the
          earlier quizzes are model-labelled.
        </Notice>
      {/if}
      {#if assignments.length > 0}
        <Card title="Assignments" description="Drop a new export here, or a newer one to add late work." flush>
          {#snippet actions()}<AddWork place={{ classId: id }} />{/snippet}
          <AssignmentTable {assignments} />
        </Card>
      {:else}
        <EmptyState
          icon={ClipboardList}
          title="No assignments yet"
          text="Drop an export of the students’ answers here."
        >
          <AddWork place={{ classId: id }} />
        </EmptyState>
      {/if}
      <div class="columns">
        <StudentList classId={id} {students} onchange={overview.retry} />
        <div class="stack">
          <SectionList classId={id} {students} onchange={overview.retry} />
          <ClassTextbooks classId={id} {textbookIds} />
          <ResearchCard classId={id} />
        </div>
      </div>
    </Page>

    {#if renaming}
      <DetailsDialog
        title="Rename the class"
        {name}
        onsave={({ name }) => api.classes.update({ id, name }).then(() => workspace.refresh())}
        onclose={() => (renaming = false)}
      />
    {/if}
  {/snippet}
</Loaded>

<style>
  .columns {
    align-items: start;
  }
</style>
