<script lang="ts">
  import { Check, Plus, X } from '@lucide/svelte';
  import { onDestroy, tick } from 'svelte';
  import type { ClassQuestion, KeyPoint } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Field from '../components/Field.svelte';
  import InputField from '../components/InputField.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import PolicyFields from '../policies/PolicyFields.svelte';
  import KindFields from '../questions/KindFields.svelte';
  import { WRITTEN } from '../questions/kinds';
  import { explainError } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { attempt, showToast } from '../shared/toasts.svelte';
  import EditEffect from './EditEffect.svelte';
  import { changesIn, formOf, QuestionDraft } from './question-draft';
  import RubricEditor from './RubricEditor.svelte';
  import SkillInput from './SkillInput.svelte';

  interface Props {
    question: ClassQuestion;
    /** Goes into the form, unless a rubric has been typed there. It is stored only by Save. */
    rubric?: KeyPoint[];
    onsaved: (question: ClassQuestion) => unknown;
    oncancel: () => void;
    /** Saves what was typed if the editor goes without Save or Cancel, as when the screen is left. */
    savesOnLeaving?: boolean;
  }

  let { question, rubric: offered, onsaved, oncancel, savesOnLeaving = false }: Props = $props();

  // svelte-ignore state_referenced_locally
  const stored = $state.snapshot(question);
  const { id } = stored;
  const draft = new QuestionDraft(stored);
  const restored = draft.read();
  // svelte-ignore state_referenced_locally
  const form = $state(structuredClone({ ...formOf(stored), ...(offered && { rubric: offered }), ...restored }));
  const atOpening = JSON.stringify(form);
  const choices = new Query(() => api.questions.choices({ id }));
  let problem = $state<string>();
  let element: HTMLFormElement;
  let isFinished = false;
  /** Typing the same points again, or weighing key points against them, makes them the teacher's for later imports. */
  let typedPoints = false;

  const storedKind = stored.kind ?? WRITTEN;
  const infersKind = $derived(followsReference(form));
  const inferred = new Query(async (signal) =>
    infersKind
      ? api.questions.inferredKind({ id, text: form.text, references: filled(form.references) }, { signal })
      : null,
  );
  const kind = $derived(form.kind ?? ((infersKind && inferred.value) || storedKind));

  $effect(() => {
    const shown = $state.snapshot(form);
    if (!isFinished) draft.write(shown);
  });

  function filled(references: string[]): string[] {
    return references.filter((reference) => reference.trim());
  }

  /** The kind follows a reference that is being typed, unless she has chosen one or written a rubric. */
  function followsReference({ kind, rubric, references }: typeof form): boolean {
    const isRetyped = JSON.stringify(filled(references)) !== JSON.stringify(stored.references);
    return isRetyped && !kind && rubric.length + stored.rubric.length === 0;
  }

  async function addReference(): Promise<void> {
    form.references.push('');
    await tick();
    [...element.querySelectorAll('textarea')].at(-1)?.focus();
  }

  /** Sends the boxes that were changed, as they stand. An empty Points box leaves the points as they were. */
  async function update(): Promise<ClassQuestion> {
    const shown = $state.snapshot(form);
    const { text, points, references, skills, newSkill, rubric, rightOrWrong, bonus, voided } =
      changesIn(shown, formOf(stored)) ?? {};
    const saved = await api.questions.update({
      id,
      text,
      points: (typedPoints || rubric ? shown.points : points) ?? undefined,
      references: references && filled(references),
      skills: newSkill?.trim() ? [...shown.skills, newSkill] : skills,
      rubric,
      rightOrWrong,
      bonus,
      voided,
      kind: shown.kind ?? undefined,
      infersKind: followsReference(shown),
    });
    endDraft();
    return saved;
  }

  function endDraft(): void {
    isFinished = true;
    draft.forget();
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = await update().catch((error) => void (problem = explainError(error)));
    if (saved) await attempt(() => onsaved(saved));
  }

  function cancel(): void {
    endDraft();
    oncancel();
  }

  onDestroy(() => {
    if (!savesOnLeaving || isFinished || JSON.stringify(form) === atOpening) return;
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

<form class="stack" aria-label="Edit the question" bind:this={element} onsubmit={save}>
  {#if restored}<p class="muted small">These are the changes that you typed earlier. They are not saved yet.</p>{/if}
  <div class="top">
    <Field label="Question">
      {#snippet children(control)}<textarea {...control} bind:value={form.text}></textarea>{/snippet}
    </Field>
    <InputField
      label="Points"
      type="number"
      min="0"
      step="any"
      required
      bind:value={form.points}
      oninput={() => (typedPoints = true)}
    />
  </div>

  <Field label="References" help="Answers that earn full points. Suggestions compare each answer with them.">
    {#snippet aside()}
      <Button size="small" variant="quiet" icon={Plus} onclick={addReference}>Add a reference</Button>
    {/snippet}
    {#snippet children(control)}
      {#each form.references.keys() as place (place)}
        <div class="removable">
          <textarea {...place === 0 && control} aria-label="Reference {place + 1}" bind:value={form.references[place]}
          ></textarea>
          {#if form.references.length > 1}
            <Button
              variant="quiet"
              icon={X}
              label="Remove reference {place + 1}"
              onclick={() => form.references.splice(place, 1)}
            />
          {/if}
        </div>
      {/each}
    {/snippet}
  </Field>

  <KindFields
    {kind}
    stored={storedKind}
    isInferred={!form.kind && kind.name !== storedKind.name}
    onchange={(chosen) => (form.kind = chosen)}
  />

  <SkillInput bind:skills={form.skills} bind:typed={form.newSkill} known={choices.value?.skills ?? []} />
  <RubricEditor
    bind:rubric={form.rubric}
    points={form.points ?? stored.points}
    keys={choices.value?.keys ?? []}
    reference={form.references[0] ?? ''}
  />
  <PolicyFields bind:rightOrWrong={form.rightOrWrong} bind:bonus={form.bonus} bind:voided={form.voided} />
  <EditEffect {id} points={form.points ?? stored.points} rubric={form.rubric} rightOrWrong={form.rightOrWrong} />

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
  .row {
    justify-content: end;
  }
</style>
