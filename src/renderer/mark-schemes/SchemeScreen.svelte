<script lang="ts">
  import { Check } from '@lucide/svelte';
  import type { ImportTarget, SchemeChoices } from '../../api/types';
  import { titleOf } from '../classes/wording';
  import Button from '../components/Button.svelte';
  import Card from '../components/Card.svelte';
  import InputField from '../components/InputField.svelte';
  import Notice from '../components/Notice.svelte';
  import Page from '../components/Page.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import { choicesOf } from '../shared/choices';
  import { redirect, type Route } from '../shared/navigation.svelte';
  import { Query } from '../shared/query.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import SchemeQuestion from './SchemeQuestion.svelte';

  let { path, classId, assignmentId }: { path: string; classId?: string; assignmentId?: string } = $props();

  // svelte-ignore state_referenced_locally
  let where = $state.raw<{ near?: ImportTarget; target?: ImportTarget }>({ near: { classId, assignmentId } });
  let choices = $state.raw<SchemeChoices>({});
  const typedNames = $state<{ className?: string; assignmentName?: string }>({});
  let storing = $state(false);

  const preview = new Query((signal) => api.markSchemes.preview({ path, ...where, choices }, { signal }));
  const classes = new Query(() => api.classes.list());

  const shown = $derived(preview.value);
  const assignments = $derived(classes.value?.find(({ id }) => id === shown?.target.classId)?.assignments ?? []);
  const stored = $derived(assignments.find(({ id }) => id === shown?.target.assignmentId)?.questions);
  const origin: Route = $derived.by(() => {
    if (assignmentId) return { screen: 'assignment', id: assignmentId };
    return classId ? { screen: 'class', id: classId } : { screen: 'classes' };
  });

  function sendTo(place: typeof where): void {
    where = place;
    choices = {};
  }

  /** What she allowed for one question of hers does not hold for another. */
  function place(position: number, id: number | null): void {
    const others = Object.entries(choices.places ?? {}).filter(([, other]) => id === null || other !== id);
    choices = {
      places: { ...Object.fromEntries(others), [position]: id },
      overwrite: { ...choices.overwrite, [position]: false },
    };
  }

  async function apply(): Promise<void> {
    if (!shown) return;
    const { target, revision } = shown;
    const className = typedNames.className?.trim() || shown.className;
    const assignmentName = typedNames.assignmentName?.trim() || shown.assignmentName;
    storing = true;
    await attempt(async () => {
      const request = { path, ...target, choices, revision, className, assignmentName };
      const id = await api.markSchemes.apply(request).catch((error) => {
        preview.retry();
        throw error;
      });
      redirect({ screen: 'assignment', id });
    });
    storing = false;
  }
</script>

{#snippet nameBox(label: string, name: 'className' | 'assignmentName')}
  <InputField
    {label}
    maxlength={200}
    bind:value={() => typedNames[name] ?? shown?.[name] ?? '', (typed) => (typedNames[name] = typed)}
  />
{/snippet}

<Page
  title="Use a mark scheme"
  description="It fills in what your questions lack. What you have set stays, unless you say otherwise."
>
  {#snippet actions()}
    <Button onclick={() => redirect(origin)}>Cancel</Button>
    <Button variant="primary" icon={Check} disabled={!shown || preview.loading || storing} onclick={apply}>
      Use the mark scheme
    </Button>
  {/snippet}

  {#if preview.error ?? classes.error}
    <Notice tone="danger" title="This mark scheme cannot be used">{preview.error ?? classes.error}</Notice>
  {:else if shown && classes.value}
    {const { target, questions } = $derived(shown)}
    <div class="stack" aria-busy={preview.loading || storing}>
      <Card>
        <div class="fields" style:--field-width="17rem">
          {#if classes.value.length > 0}
            <Select
              label="Class"
              value={target.classId}
              choices={[{ value: undefined, label: 'A new class' }, ...choicesOf(classes.value)]}
              onchange={(id) => sendTo(id ? { near: { classId: id } } : { target: {} })}
            />
          {/if}
          {#if !target.classId}{@render nameBox('Name of the new class', 'className')}{/if}
          {#if assignments.length > 0}
            <Select
              label="Assignment"
              value={target.assignmentId}
              choices={[{ value: undefined, label: 'A new assignment' }, ...choicesOf(assignments.toReversed())]}
              onchange={(id) => sendTo({ target: { classId: target.classId, assignmentId: id } })}
            />
          {/if}
          {#if !target.assignmentId}{@render nameBox('Name of the new assignment', 'assignmentName')}{/if}
        </div>
        {#if !target.assignmentId}
          <p class="muted">The assignment starts with no answers. When you import them, they find these questions.</p>
        {/if}
      </Card>
      {#each questions as question, position (position)}
        {#snippet placeChoice()}
          <select
            aria-label="Question {position + 1} of the mark scheme goes to"
            bind:value={() => question.questionId, (id) => place(position, id)}
          >
            {#each stored ?? [] as own, rank (own.id)}
              <option value={own.id}>Question {rank + 1}: {titleOf(own).slice(0, 60)}</option>
            {/each}
            <option value={null}>None of my questions</option>
          </select>
        {/snippet}
        <SchemeQuestion
          {question}
          number={position + 1}
          place={stored && placeChoice}
          overwrites={choices.overwrite?.[position] ?? false}
          onoverwrite={(overwrites) =>
            (choices = { ...choices, overwrite: { ...choices.overwrite, [position]: overwrites } })}
        />
      {/each}
    </div>
  {/if}
</Page>

<style>
  select {
    width: 16rem;
  }
</style>
