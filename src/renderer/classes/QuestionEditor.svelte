<script lang="ts">
  import { Check, Plus, X } from '@lucide/svelte';
  import { onDestroy, tick } from 'svelte';
  import type { ClassQuestion } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { explainError } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { attempt, showToast } from '../shared/toasts.svelte';
  import EditEffect from './EditEffect.svelte';
  import { changesIn, formOf, QuestionDraft } from './question-draft';
  import RubricEditor from './RubricEditor.svelte';
  import SkillInput from './SkillInput.svelte';

  interface Props {
    question: ClassQuestion;
    onsaved: (question: ClassQuestion) => unknown;
    oncancel: () => void;
    /** Saves what was typed if the editor goes without Save or Cancel, as when the screen is left. */
    savesOnLeaving?: boolean;
  }

  let { question, onsaved, oncancel, savesOnLeaving = false }: Props = $props();

  // svelte-ignore state_referenced_locally
  const stored = $state.snapshot(question);
  const { id } = stored;
  const kept = new QuestionDraft(stored);
  const restored = kept.read();
  const draft = $state(structuredClone({ ...formOf(stored), ...restored }));
  const opened = JSON.stringify(draft);
  const choices = new Query(() => api.questions.choices({ id }));
  let problem = $state<string>();
  let form: HTMLFormElement;
  let settled = false;
  /** Typing the same points again, or weighing key points against them, makes them the teacher's for later imports. */
  let typedPoints = false;

  $effect(() => {
    const shown = $state.snapshot(draft);
    if (!settled) kept.write(shown);
  });

  async function addReference(): Promise<void> {
    draft.references.push('');
    await tick();
    [...form.querySelectorAll('textarea')].at(-1)?.focus();
  }

  /** Sends the boxes that were changed, as they stand. An empty Points box leaves the points as they were. */
  async function update(): Promise<ClassQuestion> {
    const shown = $state.snapshot(draft);
    const { text, points, references, skills, newSkill, rubric } = changesIn(shown, formOf(stored)) ?? {};
    const saved = await api.questions.update({
      id,
      text,
      points: (typedPoints || rubric ? shown.points : points) ?? undefined,
      references: references?.filter((reference) => reference.trim()),
      skills: newSkill?.trim() ? [...shown.skills, newSkill] : skills,
      rubric,
    });
    settle();
    return saved;
  }

  function settle(): void {
    settled = true;
    kept.forget();
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = await update().catch((error) => void (problem = explainError(error)));
    if (saved) await attempt(() => onsaved(saved));
  }

  function cancel(): void {
    settle();
    oncancel();
  }

  onDestroy(() => {
    if (!savesOnLeaving || settled || JSON.stringify(draft) === opened) return;
    update().then(
      () => showToast({ tone: 'good', message: 'Your changes to the question were saved.' }),
      (error) =>
        showToast({
          tone: 'danger',
          message: `Your changes to the question are kept in its form, but are not saved. ${explainError(error)}`,
        }),
    );
  });
</script>

<form class="stack" aria-label="Edit the question" bind:this={form} onsubmit={save}>
  {#if restored}<p class="muted small">These are the changes that you typed earlier. They are not saved yet.</p>{/if}
  <div class="top">
    <Field label="Question">
      {#snippet children(control)}<textarea {...control} bind:value={draft.text}></textarea>{/snippet}
    </Field>
    <Field label="Points">
      {#snippet children(control)}
        <input
          {...control}
          type="number"
          min="0"
          step="any"
          required
          bind:value={draft.points}
          oninput={() => (typedPoints = true)}
        />
      {/snippet}
    </Field>
  </div>

  <Field label="References" help="Answers that earn full points. Suggestions compare each answer with them.">
    {#snippet aside()}
      <Button size="small" variant="quiet" icon={Plus} onclick={addReference}>Add a reference</Button>
    {/snippet}
    {#snippet children(control)}
      {#each draft.references.keys() as place (place)}
        <div class="reference">
          <textarea {...place === 0 && control} aria-label="Reference {place + 1}" bind:value={draft.references[place]}
          ></textarea>
          {#if draft.references.length > 1}
            <Button
              variant="quiet"
              icon={X}
              label="Remove reference {place + 1}"
              onclick={() => draft.references.splice(place, 1)}
            />
          {/if}
        </div>
      {/each}
    {/snippet}
  </Field>

  <SkillInput bind:skills={draft.skills} bind:typed={draft.newSkill} known={choices.value?.skills ?? []} />
  <RubricEditor bind:rubric={draft.rubric} points={draft.points ?? stored.points} keys={choices.value?.keys ?? []} />
  <EditEffect {id} points={draft.points ?? stored.points} rubric={draft.rubric} />

  {#if problem}<Notice tone="danger" title="The question was not saved">{problem}</Notice>{/if}
  <div class="row">
    <Button onclick={cancel}>Cancel</Button>
    <Button type="submit" variant="primary" icon={Check}>Save question</Button>
  </div>
</form>

<style>
  .top {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 6rem;
    gap: 0.75rem;
  }
  .reference {
    display: flex;
    gap: 0.25rem;
  }
  .row {
    justify-content: end;
  }
</style>
