<!-- The button and the dialog that add questions which were done on paper to an assignment. -->
<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import type { Assignment } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Dialog from '../components/Dialog.svelte';
  import { api } from '../connection';
  import { attempt } from '../shared/toasts.svelte';
  import QuestionRows from './QuestionRows.svelte';
  import { emptyQuestion, type QuestionBoxes, skillsOf, typedQuestions } from './typed-questions';

  let { assignment, onadded }: { assignment: Assignment; onadded: () => void } = $props();
  let questions = $state<QuestionBoxes[]>([]);
  let knownSkills = $state.raw<string[]>([]);
  let isOpen = $state(false);
  let isSaving = $state(false);

  async function open(): Promise<void> {
    knownSkills = skillsOf(await api.classes.get({ id: assignment.classId }));
    questions = [emptyQuestion()];
    isOpen = true;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    isSaving = true;
    await attempt(async () => {
      await api.paper.addQuestions({ assignmentId: assignment.id, questions: typedQuestions(questions, knownSkills) });
      isOpen = false;
      onadded();
    });
    isSaving = false;
  }
</script>

<Button icon={Plus} onclick={open}>Add questions</Button>
{#if isOpen}
  <Dialog title="Add questions that were done on paper" onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={save}>
      <QuestionRows bind:questions earlier={assignment.questions.length} {knownSkills} />
      <div><Button type="submit" variant="primary" disabled={isSaving}>Add</Button></div>
    </form>
  </Dialog>
{/if}
