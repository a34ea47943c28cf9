<script lang="ts">
  import { Check, Plus, X } from '@lucide/svelte';
  import { onDestroy, tick } from 'svelte';
  import type { ClassQuestion } from '../../api/types';
  import Button from '../components/Button.svelte';
  import Field from '../components/Field.svelte';
  import Notice from '../components/Notice.svelte';
  import { api } from '../connection';
  import { messageOf } from '../shared/format';
  import { Query } from '../shared/query.svelte';
  import { attempt, showToast } from '../shared/toasts.svelte';
  import RubricEditor from './RubricEditor.svelte';
  import SkillInput from './SkillInput.svelte';

  interface Props {
    question: ClassQuestion;
    onsaved: (question: ClassQuestion) => unknown;
    /** With it, there is a Cancel button. */
    oncancel?: () => void;
    /** Saves what was typed if the editor goes without Save or Cancel, as when the screen is left. */
    savesOnLeaving?: boolean;
  }

  let { question, onsaved, oncancel, savesOnLeaving = false }: Props = $props();

  // svelte-ignore state_referenced_locally
  const { id, text, points, references, skills, rubric } = $state.snapshot(question);
  const draft = $state({ text, points, references: references.length > 0 ? references : [''], skills, rubric });
  const choices = new Query(() => api.questions.choices({ id }));
  let problem = $state<string>();
  let form: HTMLFormElement;
  let settled = JSON.stringify(draft);

  async function addReference(): Promise<void> {
    draft.references.push('');
    await tick();
    [...form.querySelectorAll('textarea')].at(-1)?.focus();
  }

  async function update(): Promise<ClassQuestion> {
    const change = $state.snapshot(draft);
    const references = change.references.filter((reference) => reference.trim());
    const rubric = change.rubric.filter((keyPoint) => keyPoint.text.trim());
    const saved = await api.questions.update({ id, ...change, references, rubric });
    settled = JSON.stringify(change);
    return saved;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const saved = await update().catch((error) => void (problem = messageOf(error)));
    if (saved) await attempt(() => onsaved(saved));
  }

  function cancel(): void {
    settled = JSON.stringify(draft);
    oncancel?.();
  }

  onDestroy(() => {
    if (!savesOnLeaving || JSON.stringify(draft) === settled) return;
    void attempt(() =>
      update().then(() => showToast({ tone: 'good', message: 'Your changes to the question were saved.' })),
    );
  });
</script>

<form class="stack" aria-label="Edit the question" bind:this={form} onsubmit={save}>
  <div class="top">
    <Field label="Question">
      {#snippet children(control)}<textarea {...control} bind:value={draft.text}></textarea>{/snippet}
    </Field>
    <Field label="Points">
      {#snippet children(control)}
        <input {...control} type="number" min="0" step="any" required bind:value={draft.points} />
      {/snippet}
    </Field>
  </div>
  {#if draft.points !== points}
    <p class="muted small">Key points, and any marks already given, keep their share of the question’s points.</p>
  {/if}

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

  <SkillInput bind:skills={draft.skills} known={choices.value?.skills ?? []} />
  <RubricEditor bind:rubric={draft.rubric} points={draft.points ?? 0} keys={choices.value?.keys ?? []} />

  {#if problem}<Notice tone="danger" title="The question was not saved">{problem}</Notice>{/if}
  <div class="row">
    {#if oncancel}<Button onclick={cancel}>Cancel</Button>{/if}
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
