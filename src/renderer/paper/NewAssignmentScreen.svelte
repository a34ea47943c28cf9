<script lang="ts">
  import { Check } from '@lucide/svelte';
  import { format, parse } from 'date-fns';
  import type { SectionFilter } from '../../classroom/sections';
  import { countOf } from '../../common/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import Field from '../components/Field.svelte';
  import InputField from '../components/InputField.svelte';
  import Page from '../components/Page.svelte';
  import SectionPicker from '../components/SectionPicker.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { redirect, type Route } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import QuestionRows from './QuestionRows.svelte';
  import { emptyQuestion, skillsOf, typedQuestions } from './typed-questions';

  let { classId }: { classId?: string } = $props();

  const DAY = 'yyyy-MM-dd';

  const formId = $props.id();
  const form = $state({ name: '', day: format(Date.now(), DAY), className: '', students: '' });
  let questions = $state([emptyQuestion()]);
  let chosenId = $derived(classId);
  let section = $state<SectionFilter>();
  let isSaving = $state(false);

  const classes = new Query(() => api.classes.list());
  const chosen = new Query(async () => (chosenId ? api.classes.get({ id: chosenId }) : undefined));
  const knownSkills = $derived(chosen.value ? skillsOf(chosen.value) : []);
  // Two columns of a spreadsheet are pasted with a tab between the halves of each name.
  const names = $derived(form.students.split('\n').flatMap((line) => line.replace(/\s+/g, ' ').trim() || []));
  const origin: Route = $derived(classId ? { screen: 'class', id: classId } : { screen: 'classes' });

  async function create(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    await attempt(async () => {
      const assignmentId = await api.paper.create({
        name: form.name,
        date: parse(form.day, DAY, 0).setHours(12),
        questions: typedQuestions(questions, knownSkills),
        schoolClass: chosenId ?? { name: form.className, students: names },
        section,
      });
      redirect({ screen: 'assignment-points', assignmentId });
    });
    isSaving = false;
  }

  function chooseClass(id: string | undefined): void {
    chosenId = id;
    section = undefined;
  }
</script>

<Page title="New assignment on paper" description="List its questions, then type in the points that you gave.">
  {#snippet actions()}
    <Button onclick={() => redirect(origin)}>Cancel</Button>
    <Button type="submit" form={formId} variant="primary" icon={Check} disabled={isSaving}>Create</Button>
  {/snippet}

  <form id={formId} class="stack" onsubmit={create}>
    <Card>
      <div class="fields">
        <InputField label="Assignment’s name" required maxlength={200} bind:value={form.name} />
        <InputField label="Date" type="date" min="1970-01-02" max="9999-12-30" required bind:value={form.day} />
        {#if classes.value?.length}
          <Select
            label="Class"
            value={chosenId}
            choices={[
              ...classes.value.map(({ id, name }) => ({ value: id, label: name })),
              { value: undefined, label: 'A new class' },
            ]}
            onchange={chooseClass}
          />
        {/if}
        {#if chosenId}
          <SectionPicker students={chosen.value?.students ?? []} value={section} onchange={(one) => (section = one)} />
        {:else}
          <InputField label="Class’s name" required maxlength={200} bind:value={form.className} />
        {/if}
      </div>
      {#if !chosenId}
        <Field label="Students" help="Type or paste one name to a line. {countOf(names.length, 'student')} so far.">
          {#snippet children(control)}<textarea {...control} required bind:value={form.students}></textarea>{/snippet}
        </Field>
      {/if}
    </Card>
    <Card title="Questions" description="A question with skills counts towards mastery. You can add more later.">
      <QuestionRows bind:questions {knownSkills} />
    </Card>
  </form>
</Page>

<style>
  textarea {
    min-height: 6rem;
    max-height: 14rem;
  }
</style>
