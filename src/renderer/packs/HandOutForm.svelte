<script lang="ts">
  import { Plus } from '@lucide/svelte';
  import { untrack } from 'svelte';
  import type { AssignmentOverview, HandOutPreview, PackStanding, SharingPlan, Student } from '../../api/types';
  import { sectionGroups, sectionLabel } from '../../classroom/sections';
  import Button from '../components/Button.svelte';
  import InputField from '../components/InputField.svelte';
  import Notice from '../components/Notice.svelte';
  import Select from '../components/Select.svelte';
  import { api } from '../connection';
  import type { Choice } from '../shared/choices';
  import { Query } from '../shared/query.svelte';
  import { attempt } from '../shared/toasts.svelte';
  import { workspace } from '../shared/workspace.svelte';
  import MarkerRows from './MarkerRows.svelte';
  import MaskedNames from './MaskedNames.svelte';
  import { SharingForm } from './sharing-form.svelte';
  import { describeHandOut } from './wording';

  interface Props {
    assignment: AssignmentOverview;
    students: Student[];
    earlier: PackStanding[];
    ondone: () => void;
    oncancel?: () => void;
  }

  let { assignment, students, earlier, ondone, oncancel }: Props = $props();

  const form = untrack(() => {
    const question = assignment.questions.flatMap(({ id, voided }, place) =>
      voided ? [] : { value: id, label: `Q${place + 1}` },
    );
    const section = sectionGroups(students).map((name) => ({ value: name, label: sectionLabel(name) }));
    return new SharingForm({ question, section }, workspace.preferences.ownName ?? '', earlier);
  });
  const ways: Choice<SharingPlan['by']>[] = [
    { value: 'share', label: 'By share of the students' },
    { value: 'question', label: 'By question' },
    { value: 'section', label: 'By section', disabled: form.choices.section.length === 0 },
  ];

  const preview = new Query((signal) =>
    api.handOuts.preview({ assignmentId: assignment.id, ...form.plan }, { signal }),
  );
  let isBusy = $state(false);

  function toggleQuestion(id: number): void {
    form.leftOut = form.leftOut.includes(id) ? form.leftOut.filter((other) => other !== id) : [...form.leftOut, id];
  }

  async function handOut({ revision }: HandOutPreview): Promise<void> {
    const { plan, lead } = form;
    const markers = plan.markers.map((share, place) => ({ ...share, name: form.nameOf(form.rows[place]) }));
    isBusy = true;
    try {
      await api.handOuts.create({
        assignmentId: assignment.id,
        ...plan,
        markers,
        lead,
        kept: [...form.kept],
        revision,
      });
    } catch (error) {
      preview.retry();
      throw error;
    } finally {
      isBusy = false;
    }
    workspace.preferences = { ...workspace.preferences, ownName: lead.trim() };
    ondone();
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    const shown = preview.value;
    if (shown) void attempt(() => handOut(shown));
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="wide-fields">
    <InputField label="Your name" help="The markers see it." required maxlength={200} bind:value={form.lead} />
    <Select label="Share out" value={form.by} choices={ways} onchange={(by) => (form.by = by)} />
    <InputField
      label="Overlap (%)"
      help="Drawn at random, and marked by two people."
      type="number"
      min="0"
      max="100"
      step="any"
      disabled={form.rows.length < 2}
      bind:value={form.overlap}
    />
  </div>
  <MarkerRows {form} counts={preview.value?.packs} />
  <div class="row">
    <Button size="small" icon={Plus} onclick={() => form.add()}>Add a marker</Button>
    {#if !form.rows.some(({ isOwn }) => isOwn)}
      <Button size="small" icon={Plus} onclick={() => form.add(true)}>Take a share myself</Button>
    {/if}
  </div>
  {#if form.by !== 'question' && form.choices.question.length > 1}
    <div class="row options" role="group" aria-label="Questions to hand out">
      <span class="muted">Questions</span>
      {#each form.choices.question as { value, label } (value)}
        <label class="check">
          <input
            type="checkbox"
            checked={!form.leftOut.includes(value as number)}
            onchange={() => toggleQuestion(value as number)}
          />{label}
        </label>
      {/each}
    </div>
  {/if}
  <div class="row options">
    <label class="check"><input type="checkbox" bind:checked={form.withNames} />Show students’ names</label>
    <label class="check">
      <input type="checkbox" bind:checked={form.includeMarked} />Also answers that have a mark
    </label>
    {#if earlier.length > 0}
      <label class="check">
        <input type="checkbox" bind:checked={form.includeOut} />Also answers that are already out
      </label>
    {/if}
  </div>
  {#if form.withNames}
    <Notice tone="warning">
      These packs name the students and are not encrypted. Send them as you would a class list.
    </Notice>
  {:else}
    <MaskedNames assignmentId={assignment.id} bind:kept={form.kept} />
  {/if}
  {#if preview.error}<Notice tone="danger">{preview.error}</Notice>{/if}
  <div class="beside">
    <Button type="submit" variant="primary" disabled={isBusy || preview.loading || !preview.value?.going}>
      Hand out
    </Button>
    {#if oncancel}<Button onclick={oncancel}>Cancel</Button>{/if}
    <p class="small" role="status">{preview.value ? describeHandOut(preview.value) : ''}</p>
  </div>
</form>

<style>
  .options {
    gap: 0 1.25rem;
    margin-block: -0.375rem;
  }
</style>
